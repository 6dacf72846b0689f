#pragma once

#include "api/operations.hpp"
#include "arena/game.hpp"

namespace muster {

/// The engine's Arena, for what only that game can do.
arena::ArenaGame& arena_game(const Engine& engine);

/// The character as Arena's, or null when it is of another game.
const arena::ArenaCharacter* as_arena(const Character& character);

/// Dice, the quiz, odds and help with a roll.
std::span<const Operation> arena_operations();

}  // namespace muster
