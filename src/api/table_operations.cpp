#include <array>

#include "api/operations.hpp"
#include "core/json_write.hpp"
#include "core/party/bench.hpp"

namespace muster {
namespace {

/// Brings the awards into the file, and says which of them came or went, and which have no room.
Result<Json> with_awards(const party::Bench& bench, Json file, Reader& request) {
  party::Seat seat{.character = to_line(request["earlier"].json())};
  for (Reader& award : request["awards"].elements()) {
    Json entry = award["entry"].required().json();
    entry.erase("by");
    seat.awards.push_back({award["id"].required().name(), std::move(entry), award["withdrawn"].flag(),
                           award["arrived"].flag()});
  }
  const std::vector<bool> before = bench.referee().arrived(file, seat.awards);
  const Result<party::Opened> opened = bench.open_with_awards(std::move(file), seat);
  if (!opened) return tl::unexpected(opened.error());
  const std::vector<bool> after = bench.referee().arrived(opened->file, seat.awards);
  Json changed = Json::array();
  Json waiting = Json::array();
  for (std::size_t at = 0; at < after.size(); ++at) {
    if (!after[at] || !before[at]) (after[at] ? changed : waiting).push(seat.awards[at].id);
  }
  return file_text(*opened->character).map([&](std::string text) {
    return Json()
        .add("text", std::move(text))
        .add("changed", std::move(changed))
        .add("waiting", std::move(waiting));
  });
}

Result<Json> at_table(Engine& engine, Reader& request) {
  Reader table = request["table"].required();
  Result<Game*> game = engine.game(table["game"].required().name());
  if (!game) return failure_of(game);
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return file;
  party::Bench present(**game, table["rules"].required().json(), table["defaults"].json());
  const Reader rules = request["rules"];
  const party::Bench bench = rules.present() ? present.under(rules.json()) : std::move(present);
  const Reader dealt = request["dealt"];
  return with_awards(bench,
                     dealt.present() ? bench.newly_seated(std::move(*file), dealt.integer(0, UINT32_MAX))
                                     : bench.seated(std::move(*file)),
                     request);
}

Result<Json> award_entries(Engine& engine, Reader& request) {
  return engine.game(request["game"].required().name()).map([&](Game* game) {
    Reader award = request["award"].required();
    return Json(game->referee()->read_award(award));
  });
}

}  // namespace

std::span<const EngineOperation> table_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// A character file as it is kept at a table, with the table's rules and its awards in it.
      /// @takes AtTable
      /// @gives { text: string; changed: string[]; waiting: string[] }
      {"at_table", at_table},
      /// The history entries that a GM's award comes to.
      /// @takes { game: string; award: { arc?: number; money?: string; note?: string; date?: string } }
      /// @gives Record<string, unknown>[]
      {"award_entries", award_entries},
  });
  return operations;
}

}  // namespace muster
