#pragma once

#include <span>

#include "api/engine.hpp"
#include "core/reader.hpp"

// What the door's operations are made of.
namespace muster {

struct Operation {
  std::string_view name;
  /// Reads its arguments from the request. If that finds a problem, the door reports it instead of the
  /// result.
  Result<Json> (*run)(Engine& engine, Reader& request);
};

/// Checking, editing, sheets and tables, for any game.
std::span<const Operation> character_operations();

/// Import and export.
std::span<const Operation> exchange_operations();

/// Planning, repairs, finishing and NPCs.
std::span<const Operation> assist_operations();

/// The request's `edits`.
std::vector<Edit> edits_argument(Reader& request);

/// An argument that is a file: its JSON, or its text as a string. Null when it is missing.
Result<Json> file_argument(const Reader& argument);

/// The request's `character`, under its `rules` if it has any.
Result<std::unique_ptr<Character>> character_argument(Engine& engine, Reader& request);

/// All that a screen shows of a character: `character`, its `text` to save, `form` and `details`.
Result<Json> character_reply(const Character& character);

}  // namespace muster
