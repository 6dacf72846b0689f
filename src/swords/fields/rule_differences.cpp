#include "swords/fields/rule_differences.hpp"

#include "core/field_table.hpp"
#include "core/text.hpp"
#include "swords/rulebook/rule_changes.hpp"

namespace muster::swords {
namespace {

Ledger settings_ledger(const Rulebook& rules) {
  Ledger ledger;
  ledger.choices("Rules");
  ledger.add(text_line("name", "Name", rules.name));
  const Named edition{rules.edition, rules.edition_name};
  ledger.add(option_line("edition", "Edition", {}, &edition));
  const PowerLevel* level =
      rules.fixed_power_level ? &rules.tables->power_levels[*rules.fixed_power_level] : nullptr;
  ledger.add(option_line("power_level", "Fixed power level", {}, level));
  ledger.choices("Packs");
  for (const Pack& pack : rules.packs)
    ledger.add({"packs." + pack.id, pack.name, say("the {} pack", pack.name)});
  ledger.choices("Options");
  const Json options = options_json(rules.options, *rules.tables);
  for (const auto& [key, value] : *options.as_object()) {
    const Named row{plain_words(value), title_of(plain_words(value))};
    Line line = option_line("options." + key, title_of(key), {}, &row);
    line.phrase = "the option for " + fold(line.label);
    ledger.add(std::move(line));
  }
  return ledger;
}

Difference row_difference(const RuleChange& change) {
  const auto side = [&](std::string text) {
    return Line{.id = say("tables.{}{}{}", change.table->key, change.id.empty() ? "" : ".", change.id),
                .label = change.name,
                .measure = Measure::option,
                .text = std::move(text),
                .group = change.table->label};
  };
  Difference difference{.words = as_sentence(change.text)};
  if (difference.words.ends_with('.')) difference.words.pop_back();
  if (change.kind != RuleChange::Kind::added) difference.before = side("present");
  if (change.kind != RuleChange::Kind::removed)
    difference.after = side(difference.before ? "changed" : "added");
  return difference;
}

}  // namespace

Differences differences(const Rulebook& before, const Rulebook& after) {
  Differences all = differences(settings_ledger(before), settings_ledger(after));
  for (const RuleChange& change : table_changes(before.tables->source, after.tables->source))
    all.push_back(row_difference(change));
  return all;
}

}  // namespace muster::swords
