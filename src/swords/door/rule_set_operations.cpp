// Sets of house rules as a whole: what they say, their settings, merging, and a player's own items.
#include <utility>

#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/door/house_rules.hpp"
#include "swords/rulebook/read_item.hpp"
#include "swords/workshop/rule_sets.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t differences_listed = 12;

Json tables_overview(const HouseRules& rules) {
  const Json* patch = rules.file.find("tables");
  return json_list(table_shapes(), [&](const TableShape* table) {
    const Json* rows = patch ? patch->find(table->key) : nullptr;
    return Json()
        .add("key", table->key)
        .add("label", table->label)
        .add("noun", table->noun)
        .add("help", table->help)
        .add("changed", rows && rows->as_object() ? rows->as_object()->size() : 0);
  });
}

Result<Json> reworked_reply(Library& library, const HouseRules& before, Result<Reworked> after) {
  if (!after) return in_words(after.error(), before);
  return overview_json(library, after->rules).add("notes", after->notes);
}

Result<Json> rules_overview(Library& library, const HouseRules& rules, Reader& /*request*/) {
  return overview_json(library, rules);
}

Result<Json> rules_settings(Library& library, const HouseRules& rules, Reader& request) {
  return reworked_reply(library, rules, with_settings(library, rules, request["settings"].required().json()));
}

Result<Json> rules_merge(Library& library, const HouseRules& rules, Reader& request) {
  return house_rules_argument(library, request["other"]).and_then([&](const HouseRules& other) {
    return reworked_reply(library, rules, merged(library, rules, other));
  });
}

Result<Json> diff_of_rules(SwordsGame& game, Reader& request) {
  Library& library = game.library();
  Result<HouseRules> before = house_rules_argument(library, request["before"]);
  if (!before) return failure_of(before);
  return house_rules_argument(library, request["after"]).map([&](const HouseRules& after) {
    return json_list(in_brief(library.differences(before->book, after.book), differences_listed),
                     as_sentence);
  });
}

Result<Json> rules_own_items(Library& /*library*/, const HouseRules& rules, Reader& request) {
  return file_argument(request["character"].required()).map([&](const Json& character) {
    const TableDraft items(rules, *find_table_shape("items"));
    return json_list(own_items_in(character), [&](const Json& item) {
      return Json()
          .add("name", items.cell(items.columns().front(), item))
          .add("summary", items.summary(item))
          .add("adopted", adopted_as(*rules.book.tables, item).has_value())
          .add("item", item);
    });
  });
}

Result<Json> rules_adopt(Library& library, const HouseRules& rules, Reader& request) {
  Result<HouseRules> adopted = with_adopted(library, rules, request["item"].required().json());
  if (!adopted) return in_words(adopted.error(), rules);
  return overview_json(library, *adopted);
}

constexpr auto rule_set_list = std::to_array<Operation>({
    /// @takes UnderRules
    /// @gives Overview
    {"rules_overview", with_rules<rules_overview>},
    /// `settings` is a merge patch of all but the tables.
    /// @takes UnderRules & { settings: object }
    /// @gives Overview
    {"rules_settings", with_rules<rules_settings>},
    /// Both sets at once.
    /// @takes UnderRules & { other: FileArgument }
    /// @gives Overview
    {"rules_merge", with_rules<rules_merge>},
    /// What changed between two sets of house rules, in a few sentences.
    /// @takes { kind: "rules"; before: FileArgument; after: FileArgument }
    /// @gives string[]
    {"diff", diff_of_rules},
    /// The items that a player made up.
    /// @takes OfCharacter
    /// @gives { name: string; summary: string; adopted: boolean; item: object }[]
    {"rules_own_items", with_rules<rules_own_items>},
    /// Puts one of those in the catalogue.
    /// @takes UnderRules & { item: object }
    /// @gives Overview
    {"rules_adopt", with_rules<rules_adopt>},
});

}  // namespace

std::span<const Operation> rule_set_operations() { return rule_set_list; }

Result<HouseRules> house_rules_argument(Library& library, const Reader& argument) {
  return file_argument(argument).and_then(
      [&](Json file) { return HouseRules::open(library, std::move(file)); });
}

Json overview_json(Library& library, const HouseRules& rules) {
  const Tables& tables = *rules.book.tables;
  Json offered = library.choices_json(tables);
  for (const PowerLevel& level : tables.power_levels)
    offered.slot("power_levels").add(level.id, Json().add("name", level.name).add("pcp", level.pcp));
  return Json()
      .add("rules", rules.file)
      .add("used", rules_json(rules.book))
      .add("offered", std::move(offered))
      .add("tables", tables_overview(rules))
      .add("in_doubt", std::ranges::any_of(rules.book.warnings, &Problem::in_doubt))
      .add_if_any("without_doubts", patch_without_doubts(rules))
      .add("warnings", json_list(rules.book.warnings,
                                 [&](const Problem& problem) { return told(problem, tables.source); }));
}

tl::unexpected<Failure> in_words(Failure failure, const HouseRules& rules) {
  for (Problem& problem : failure.problems) problem.plain = told(problem, rules.book.tables->source);
  return tl::unexpected(std::move(failure));
}

}  // namespace muster::swords
