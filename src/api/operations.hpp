#pragma once

#include "api/engine.hpp"
#include "core/operation.hpp"

// The door's operations for any game. Those of one game alone are behind Game::answer.
namespace muster {

using EngineOperation = OperationOf<Engine>;

/// Checking, editing, comparing, sheets and tables.
std::span<const EngineOperation> character_operations();

/// Holding a character, and editing it there.
std::span<const EngineOperation> handle_operations();

std::span<const EngineOperation> merge_operations();

/// Import and export.
std::span<const EngineOperation> exchange_operations();

/// Planning, repairs and finishing.
std::span<const EngineOperation> assist_operations();

/// A seat's side of a GM's table.
std::span<const EngineOperation> table_operations();

/// The request's `character`, under its `rules` if it has any, or the one that its `handle` names.
Result<std::shared_ptr<const Character>> character_argument(Engine& engine, Reader& request);

/// What a handle names, in whichever game.
Result<const Held*> held_argument(Engine& engine, const Reader& handle);

/// After the edits, all or none. With `plans` it is in planning mode.
Result<std::shared_ptr<const Character>> edited_character(std::shared_ptr<const Character> character,
                                                          std::span<const Edit> edits, bool plans,
                                                          bool force);

}  // namespace muster
