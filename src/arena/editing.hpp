#pragma once

#include "arena/build.hpp"
#include "core/edit.hpp"

namespace muster::arena {

/// The character's file with the edit made. On a number field, `+=` and `-=` count up and down.
Result<Json> edited_file(const Build& build, const Edit& edit, bool force);

/// Refuses an edit that named something unknown, or that went where the form forbids.
Result<void> guard(const Build& before, const Build& after, const Edit& edit);

/// Whether the dice were thrown anew, which returns the bonus points.
bool is_reroll(const Build& before, const Build& after);

}  // namespace muster::arena
