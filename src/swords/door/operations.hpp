#pragma once

#include "core/operation.hpp"
#include "swords/encounter/encounter.hpp"
#include "swords/game.hpp"

// The door's operations that only Song of Swords has. SwordsGame::answer names each list.
namespace muster::swords {

using Operation = OperationOf<SwordsGame>;

/// Runs `Work` on the request's character.
template <Result<Json> (*Work)(const SwordsCharacter&, Reader&)>
Result<Json> with_character(SwordsGame& game, Reader& request) {
  auto opened = character_argument(game, request);
  if (!opened) return failure_of(opened);
  // The game opened it, so it is the game's own.
  return Work(static_cast<const SwordsCharacter&>(**opened), request);
}

Result<encounter::Encounter> encounter_argument(SwordsGame& game, const Reader& argument);

std::span<const Operation> advice_operations();
std::span<const Operation> encounter_operations();
std::span<const Operation> fight_operations();
std::span<const Operation> npc_operations();
std::span<const Operation> play_operations();
std::span<const Operation> rule_set_operations();
std::span<const Operation> rule_table_operations();

}  // namespace muster::swords
