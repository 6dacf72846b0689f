#pragma once

#include "arena/build.hpp"
#include "core/document.hpp"

// What lies ahead of a character. Both need a roll.
namespace muster::arena {

/// The next levels, each with its experience and the health to expect there.
Section ahead_section(const Build& build);

/// `next_level_at`, where there is a next level, and `health_per_level`.
Json ahead_json(const Build& build);

}  // namespace muster::arena
