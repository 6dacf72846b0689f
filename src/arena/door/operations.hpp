#pragma once

#include "arena/game.hpp"
#include "core/operation.hpp"

// The door's operations that only Arena has. ArenaGame::answer names each list.
namespace muster::arena {

using Operation = OperationOf<ArenaGame>;

/// Dice, the quiz, odds and help with a roll.
std::span<const Operation> arena_operations();
std::span<const Operation> save_operations();

}  // namespace muster::arena
