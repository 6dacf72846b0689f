#include "swords/fields/rule_differences.hpp"

#include "core/field_table.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

Ledger name_ledger(const Rulebook& rules) {
  Ledger ledger;
  ledger.choices("Rules");
  ledger.add(text_line("name", "Name", rules.name));
  return ledger;
}

Difference difference_of(const RuleChange& change) {
  const std::string place = change.table ? say("tables.{}", change.table->key) : "";
  const auto side = [&](std::string text) {
    return Line{.id = join(std::array{place, change.id}, "."),
                .label = change.name,
                .measure = Measure::option,
                .text = std::move(text),
                .group = change.table ? change.table->label : "Rules"};
  };
  Difference difference{.words = as_sentence(change.text)};
  difference.words.pop_back();
  if (change.kind != RuleChange::Kind::added) difference.before = side("present");
  if (change.kind != RuleChange::Kind::removed)
    difference.after = side(difference.before ? "changed" : "added");
  return difference;
}

}  // namespace

Differences rule_differences(Library& library, const Rulebook& before, const Rulebook& after) {
  Differences all = differences(name_ledger(before), name_ledger(after));
  for (const RuleChange& change : library.differences(before, after)) all.push_back(difference_of(change));
  return all;
}

}  // namespace muster::swords
