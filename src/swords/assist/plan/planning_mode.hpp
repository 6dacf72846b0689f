#pragma once

#include "swords/character.hpp"

namespace muster::swords {

/// The character with its PCP worked out anew after every edit, at its own power level. Its fields and edits
/// are limited by the whole pool, and not by the PCP that a category happens to hold.
std::unique_ptr<Character> in_planning_mode(const SwordsCharacter& character);

}  // namespace muster::swords
