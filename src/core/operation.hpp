#pragma once

#include <span>

#include "core/game.hpp"
#include "core/reader.hpp"

// What the door's operations are made of, those that all games share and each game's own.
namespace muster {

/// `Context` is the engine, or one game.
template <class Context>
struct OperationOf {
  std::string_view name;
  /// Reads its arguments from the request. If that finds a problem, the door reports it instead of the
  /// result.
  Result<Json> (*run)(Context& context, Reader& request);
};

/// Runs the operation of that name. Empty when no list has one.
template <class Context>
std::optional<Result<Json>> run_operation(std::initializer_list<std::span<const OperationOf<Context>>> lists,
                                          std::string_view name, Context& context, Reader& request) {
  for (const auto list : lists) {
    for (const OperationOf<Context>& operation : list) {
      if (operation.name == name) return operation.run(context, request);
    }
  }
  return std::nullopt;
}

/// The request's `edits`.
std::vector<Edit> edits_argument(Reader& request);

/// An argument that is a file: its JSON, or its text as a string. Null when it is missing.
Result<Json> file_argument(const Reader& argument);

/// The request's `character`, which must be of this game, under its `rules` if it has any. Or else the one
/// that its `handle` names.
Result<std::shared_ptr<const Character>> character_argument(Game& game, Reader& request);

/// 0, which names nothing, if it is missing.
Amount handle_number(const Reader& handle);
/// The failure, at the path "handle", that tells a caller to send the file again.
tl::unexpected<Failure> not_held();

/// All that a screen shows of a character: `character`, its `text` to save, `form` and `details`.
Result<Json> character_reply(const Character& character);
/// The same, with the `differences` from an earlier version, for an action that changes several things.
Result<Json> changed_reply(const Character& before, const Character& after);

}  // namespace muster
