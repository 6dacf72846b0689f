#pragma once

#include "core/assistant.hpp"
#include "swords/character.hpp"

namespace muster::swords {

/// Borrows the character.
std::unique_ptr<Assistant> make_assistant(const SwordsCharacter& character);

}  // namespace muster::swords
