#pragma once

#include "core/differences.hpp"
#include "swords/rulebook/library.hpp"

namespace muster::swords {

/// The name, edition, packs and options, and then each row of the tables as they are in effect.
Differences rule_differences(Library& library, const Rulebook& before, const Rulebook& after);

}  // namespace muster::swords
