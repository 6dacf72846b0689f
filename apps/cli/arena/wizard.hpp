#pragma once

#include "arena/character.hpp"

namespace muster::cli {

/// Asks for each of a new Arena character's choices in the game's order, and gives the finished character.
std::unique_ptr<Character> run_wizard(std::unique_ptr<Character> blank, const arena::Quiz& quiz);

}  // namespace muster::cli
