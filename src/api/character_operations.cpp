#include <array>

#include "api/operations.hpp"
#include "core/assistant.hpp"
#include "core/party/bench.hpp"

namespace muster {
namespace {

Result<Json> check(Engine& engine, Reader& request) {
  return character_argument(engine, request).map([](const auto& character) {
    return to_json(character->report());
  });
}

Result<Json> form(Engine& engine, Reader& request) {
  return character_argument(engine, request).map([](const auto& character) { return form_json(*character); });
}

Result<Json> edit(Engine& engine, Reader& request) {
  const std::vector<Edit> edits = edits_argument(request);
  const bool plans = request["plan"].flag();
  const bool force = request["force"].flag();
  const bool tells_differences = request["differences"].flag();
  auto opened = character_argument(engine, request);
  if (!opened) return failure_of(opened);
  const Ledger before = tells_differences ? (*opened)->ledger() : Ledger();
  auto edited = edited_character(*opened, edits, plans, force);
  if (!edited) return failure_of(edited);
  const Character& character = **edited;
  Result<Json> reply = character_reply(character);
  if (reply && tells_differences) reply->add("differences", to_json(differences(before, character.ledger())));
  return reply;
}

/// A game with tables of house rules words their changes itself.
Result<Json> rule_changes(Engine& engine, Reader& request) {
  Result<Json> after = file_argument(request["after"].required());
  if (!after) return after;
  return engine.game_of_rules(*after).and_then([&](Game* game) -> Result<Json> {
    if (std::optional<Result<Json>> changes = game->answer("diff", request)) return std::move(*changes);
    return unreadable("after", "is not for a game whose house rules can be compared here.");
  });
}

Result<Json> diff(Engine& engine, Reader& request) {
  enum class Kind { characters, effects, rules };
  const auto kind =
      request["kind"].word<Kind>(std::array<std::string_view, 3>{"characters", "effects", "rules"});
  if (kind == Kind::rules) return rule_changes(engine, request);
  const auto open = [&](std::string_view file_key, std::string_view rules_key) {
    return file_argument(request[file_key].required()).and_then([&](const Json& file) {
      return file_argument(request[request[rules_key].present() ? rules_key : "rules"])
          .and_then([&](const Json& rules) { return engine.open(file, rules); });
    });
  };
  auto before = open("before", "before_rules");
  if (!before) return failure_of(before);
  auto after = open("after", "after_rules");
  if (!after) return failure_of(after);
  if (Result<void> alike = check_comparable(**before, **after); !alike) return failure_of(alike);
  if (kind == Kind::effects) return to_json(party::Bench::effects(**before, **after));
  const auto compare =
      request["all"].flag() ? side_by_side : static_cast<decltype(&side_by_side)>(differences);
  return to_json(compare((*before)->ledger(), (*after)->ledger()));
}

Result<Json> sheet(Engine& engine, Reader& request) {
  const auto format = request["format"].word<Format>(format_names);
  const std::string* png = request["portrait"].json().as_string();
  return character_argument(engine, request).map([&](const auto& character) {
    Document document = character->sheet_document();
    if (const std::string picture = png ? character->picture_html(*png) : ""; !picture.empty())
      document.picture_html = picture;
    return Json(render(std::move(document), format));
  });
}

/// The request's `rules`, or those that the character of its `handle` is under.
Result<Json> rules_in_force(Engine& engine, Reader& request) {
  const Reader handle = request["handle"];
  if (!handle.present()) return file_argument(request["rules"]);
  return held_argument(engine, handle).map([](const Held* held) {
    const Json* own = held->shown.find("character")->find("rules");
    return held->rules.is_null() && own ? *own : held->rules;
  });
}

Result<Json> tables(Engine& engine, Reader& request) {
  Result<Json> rules = rules_in_force(engine, request);
  if (!rules) return rules;
  return engine.game(request["game"].required().name()).and_then([&](Game* game) {
    return game->tables_with(request["table"].name(), *rules);
  });
}

}  // namespace

std::span<const EngineOperation> character_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// @takes OfCharacter
      /// @gives Report
      {"check", check},
      /// The report with every field and the sheet.
      /// @takes OfCharacter
      /// @gives Form
      {"form", form},
      /// With no edits it opens a file. With `plan` it works out the PCP after each edit.
      /// @takes OfCharacter & { edits?: Edit[]; force?: boolean; plan?: boolean; differences?: boolean }
      /// @gives AnyView & { differences?: Difference[] }
      {"edit", edit},
      /// Two characters, under `rules` or each under its own. `effects` leaves out that the rules differ, and
      /// `all` adds the lines that are the same.
      /// @takes UnderRules & { kind?: "characters" | "effects"; before: FileArgument; after: FileArgument;
      /// before_rules?: FileArgument;
      /// after_rules?: FileArgument; all?: boolean }
      /// @gives Difference[]
      {"diff", diff},
      /// `html-fragment` is for a page that loads core/sheet.css. `portrait` is a PNG's data URL.
      /// @takes OfCharacter & { format: "text" | "markdown" | "html" | "html-fragment"; portrait?: string }
      /// @gives string
      {"sheet", sheet},
      /// What there is to choose from. With a `table`, others may be left out.
      /// @takes (UnderRules | OfHandle) & { game: "swords"; table?: string }
      /// @gives SwordsTables
      /// @takes UnderRules & { game: "arena" }
      /// @gives ArenaTables
      {"tables", tables},
  });
  return operations;
}

Result<std::shared_ptr<const Character>> edited_character(std::shared_ptr<const Character> character,
                                                          std::span<const Edit> edits, bool plans,
                                                          bool force) {
  if (plans) {
    auto planning = character->assistant()->planning();
    if (!planning) return failure_of(planning);
    character = std::move(*planning);
  }
  if (edits.empty()) return character;
  return character->edited(edits.front(), force).and_then([&](std::unique_ptr<Character> first) {
    return apply_edits(std::move(first), edits.subspan(1), force);
  });
}

Result<std::shared_ptr<const Character>> character_argument(Engine& engine, Reader& request) {
  if (const Reader handle = request["handle"]; handle.present())
    return held_argument(engine, handle).map([](const Held* held) { return held->character; });
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return failure_of(file);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return failure_of(rules);
  return engine.open_to_keep(*file, *rules);
}

}  // namespace muster
