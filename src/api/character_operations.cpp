#include <algorithm>
#include <array>
#include <set>

#include "api/operations.hpp"
#include "core/assistant.hpp"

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

/// Writing out every field is most of the cost of an edit, and a screen shows few of them. `groups` may
/// also name single fields, and long parts.
Result<Json> reply_with_groups(const Character& character, const std::vector<std::string>& groups) {
  Fields fields = character.fields();
  std::set<std::pair<std::string_view, std::string_view>> wanted;
  for (const std::string_view name : groups) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    wanted.emplace(name.substr(0, dot), name.substr(std::min(dot + 1, name.size())));
  }
  const auto unwanted = [&](const auto& field) {
    // The whole group sorts first among its names.
    const auto first = wanted.lower_bound({field.name.group, ""});
    if (first == wanted.end() || first->first != field.name.group) return true;
    return !first->second.empty() && !wanted.contains({field.name.group, field.name.id});
  };
  std::erase_if(fields.numbers, unwanted);
  std::erase_if(fields.choices, unwanted);
  LongParts parts(groups);
  return character_reply(character, fields, parts).map([&](Json reply) {
    return Json(std::move(reply).add("field_groups", groups).add("long_parts", parts.met()));
  });
}

Result<Json> edit(Engine& engine, Reader& request) {
  const std::vector<Edit> edits = edits_argument(request);
  const bool plans = request["plan"].flag();
  const bool force = request["force"].flag();
  const Reader groups = request["field_groups"];
  const bool tells_differences = request["differences"].flag();
  auto opened = character_argument(engine, request);
  if (!opened) return failure_of(opened);
  const Ledger before = tells_differences ? (*opened)->ledger() : Ledger();
  auto edited = (plans ? (*opened)->assistant()->planning() : std::move(opened)).and_then([&](auto start) {
    return apply_edits(std::move(start), edits, force);
  });
  if (!edited) return failure_of(edited);
  const Character& character = **edited;
  Result<Json> reply =
      groups.present() ? reply_with_groups(character, groups.names()) : character_reply(character);
  if (reply && tells_differences) reply->add("differences", to_json(differences(before, character.ledger())));
  return reply;
}

/// `before` and `after` are two characters, under `rules`, or each under its `before_rules` or `after_rules`.
Result<Json> diff(Engine& engine, Reader& request) {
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
  const auto compare =
      request["all"].flag() ? side_by_side : static_cast<decltype(&side_by_side)>(differences);
  return to_json(compare((*before)->ledger(), (*after)->ledger()));
}

Result<Json> diff_rules(Engine& engine, Reader& request) {
  Result<Json> before = file_argument(request["before"].required());
  if (!before) return before;
  Result<Json> after = file_argument(request["after"].required());
  if (!after) return after;
  return engine.rule_differences(*before, *after).map([](const Differences& found) {
    return to_json(found);
  });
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

Result<Json> tables(Engine& engine, Reader& request) {
  Result<Json> rules = file_argument(request["rules"]);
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
      /// @takes OfCharacter & { edits?: Edit[]; force?: boolean; plan?: boolean; differences?: boolean;
      /// field_groups?: string[] }
      /// @gives AnyView & { differences?: Difference[] }
      {"edit", edit},
      /// With `all`, also the lines that are the same.
      /// @takes UnderRules & { before: FileArgument; after: FileArgument; before_rules?: FileArgument;
      /// after_rules?: FileArgument; all?: boolean }
      /// @gives Difference[]
      {"diff", diff},
      /// @takes { before: FileArgument; after: FileArgument }
      /// @gives Difference[]
      {"diff_rules", diff_rules},
      /// `html-fragment` is for a page that loads core/sheet.css. `portrait` is a PNG's data URL.
      /// @takes OfCharacter & { format: "text" | "markdown" | "html" | "html-fragment"; portrait?: string }
      /// @gives string
      {"sheet", sheet},
      /// What there is to choose from. With a `table`, others may be left out.
      /// @takes UnderRules & { game: "swords"; table?: string }
      /// @gives SwordsTables
      /// @takes UnderRules & { game: "arena" }
      /// @gives ArenaTables
      {"tables", tables},
  });
  return operations;
}

Result<std::unique_ptr<Character>> character_argument(Engine& engine, Reader& request) {
  Result<Json> file = file_argument(request["character"].required());
  if (!file) return failure_of(file);
  Result<Json> rules = file_argument(request["rules"]);
  if (!rules) return failure_of(rules);
  return engine.open_to_keep(*file, *rules);
}

}  // namespace muster
