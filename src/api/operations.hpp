#pragma once

#include "api/engine.hpp"
#include "core/operation.hpp"

// The door's operations for any game. Those of one game alone are behind Game::answer.
namespace muster {

using EngineOperation = OperationOf<Engine>;

/// Checking, editing, comparing, sheets and tables.
std::span<const EngineOperation> character_operations();

std::span<const EngineOperation> merge_operations();

/// Import and export.
std::span<const EngineOperation> exchange_operations();

/// Planning, repairs and finishing.
std::span<const EngineOperation> assist_operations();

/// A seat's side of a GM's table.
std::span<const EngineOperation> table_operations();

/// The request's `character`, under its `rules` if it has any.
Result<std::unique_ptr<Character>> character_argument(Engine& engine, Reader& request);

}  // namespace muster
