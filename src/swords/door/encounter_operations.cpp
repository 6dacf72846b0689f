#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "swords/door/operations.hpp"
#include "swords/encounter/changes.hpp"
#include "swords/encounter/merging.hpp"

namespace muster::swords {
namespace {

using encounter::Encounter;

Result<encounter::Change> read_encounter_change(Reader change) {
  enum class Deed { settle, line, reroll, remove, mark, save, heal };
  constexpr std::array<std::string_view, 7> deeds{"settle", "line", "reroll", "remove",
                                                  "mark",   "save", "heal"};
  const auto given = [&](std::string_view key, auto read) {
    Reader value = change[key];
    return value.present() ? std::optional(std::invoke(read, value)) : std::nullopt;
  };
  const auto flag = [](const Reader& value) { return value.flag(); };
  const auto count = [](const Reader& value) { return value.integer(0, encounter::most_members); };
  const auto kind = [](Reader& value) {
    return encounter::Kind{value["role"].name(), value["power_level"].name(), value["race"].name()};
  };
  const std::string member = change["member"].name();
  switch (change["do"].required().word<Deed>(deeds)) {
    case Deed::settle:
      return encounter::Settle{given("name", &Reader::name), given("seed", &Reader::name),
                               given("rules", &Reader::json)};
    case Deed::line:
      return encounter::SetLine{change["line"].required().name(), given("count", count), given("kind", kind)};
    case Deed::reroll:
      return encounter::Reroll{member};
    case Deed::remove:
      return encounter::Remove{member};
    case Deed::mark:
      return encounter::Mark{member, given("kept", flag), given("out", flag), given("shown", flag)};
    case Deed::save:
      return file_argument(change["character"].required()).map([&](Json file) -> encounter::Change {
        return encounter::Save{member, std::move(file)};
      });
    case Deed::heal:
      break;
  }
  return encounter::HealAll{};
}

Json encounter_reply(const Encounter& now, const std::vector<muster::Clash>& clashes = {}) {
  return Json()
      .add("text", to_line(to_json(now)))
      .add("clashes", json_list(clashes, [](const muster::Clash& clash) { return to_json(clash); }));
}

Result<Json> merge_encounters(SwordsGame& game, Encounter ours, Reader& request) {
  Result<Encounter> theirs = encounter_argument(game, request["theirs"]);
  if (!theirs) return failure_of(theirs);
  std::optional<Encounter> base;
  if (request["base"].present()) {
    Result<Encounter> read = encounter_argument(game, request["base"]);
    if (!read) return failure_of(read);
    base = std::move(*read);
  }
  return merged(game, base, std::move(ours), std::move(*theirs))
      .map([](const encounter::MergedEncounter& both) {
        return encounter_reply(both.encounter, both.clashes);
      });
}

Json encounter_notes(SwordsGame& game, const Encounter& now) {
  Json missing = Json::object();
  for (const encounter::Line& line : now.lines) {
    if (line.missing > 0) missing.slot(line.id) = why_missing(game, now, line);
  }
  return Json()
      .add("room", std::max<Amount>(0, encounter::most_members - now.count()))
      .add("missing", std::move(missing));
}

Result<Json> on_encounter(SwordsGame& game, Reader& request) {
  Result<Encounter> now = encounter_argument(game, request["encounter"].required());
  if (!now) return failure_of(now);
  const auto reply = [](const Encounter& next) { return encounter_reply(next); };
  if (request["theirs"].present()) return merge_encounters(game, std::move(*now), request);
  if (Reader take = request["take"]; take.present())
    return with_theirs(game, *now, {.before = take["before"].json(), .after = take["after"].json()})
        .map(reply);
  if (request["change"].present()) {
    return read_encounter_change(request["change"])
        .and_then([&](const encounter::Change& change) { return changed(game, std::move(*now), change); })
        .map(reply);
  }
  request["notes"].required();
  return encounter_notes(game, *now);
}

}  // namespace

Result<Encounter> encounter_argument(SwordsGame& game, const Reader& argument) {
  // It holds many characters, each some levels down.
  constexpr JsonLimits bounds{.bytes = 8 * limits::file_bytes, .nesting = limits::nesting + 5};
  const std::string* text = argument.json().as_string();
  return (text ? parse_json(*text, bounds) : argument.json()).and_then([&](const Json& file) {
    return encounter::read(game, file);
  });
}

std::span<const Operation> encounter_operations() {
  static constexpr auto operations = std::to_array<Operation>({
      /// Changes an encounter, merges another version in, or settles a clash their way. Or else it gives
      /// what its page shows beside the file.
      /// @takes { encounter: string; change: EncounterChange }
      /// @gives { text: string }
      /// @takes { encounter: string; base?: string; theirs: string | undefined; take: object | undefined }
      /// @gives { text: string; clashes: Clash[] }
      /// @takes { encounter: string; notes: true }
      /// @gives EncounterNotes
      {"encounter", on_encounter},
  });
  return operations;
}

}  // namespace muster::swords
