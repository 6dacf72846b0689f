#pragma once

#include "core/differences.hpp"
#include "swords/rulebook/rulebook.hpp"

namespace muster::swords {

/// The edition, packs and options, and then each row of the tables as they are in effect.
Differences differences(const Rulebook& before, const Rulebook& after);

}  // namespace muster::swords
