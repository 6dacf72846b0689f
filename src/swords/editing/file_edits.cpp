#include "swords/editing/file_edits.hpp"

#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/sections/boons_banes.hpp"

namespace muster::swords {
namespace {

/// The section whose rules an edit of each key must keep. What it does to later sections shows in the report.
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> guarded_keys{{
    {"pcp", "pcp"},
    {"attributes", "attributes"},
    {"boons", "boons_banes"},
    {"banes", "boons_banes"},
    {"packets", "skills"},
    {"bought_skills", "skills"},
    {"class_boons", "wealth"},
    {"assets", "wealth"},
    {"inventory", "inventory"},
    {"proficiencies", "proficiencies"},
    {"talents", "proficiencies"},
    {"superior_manoeuvres", "proficiencies"},
    {"mastery_manoeuvres", "proficiencies"},
}};

/// A fault of `after` that `before` does not have as often, or as badly.
const Issue* new_fault(const std::vector<Issue>& before, const std::vector<Issue>& after, auto counts) {
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Amount>> known;
  for (const Issue& issue : before) known[{issue.code, issue.field}].push_back(issue.left.value_or(0));
  for (const Issue& issue : after) {
    if (!counts(issue)) continue;
    std::vector<Amount>& alike = known[{issue.code, issue.field}];
    if (alike.empty() || issue.left.value_or(0) < alike.back()) return &issue;
    alike.pop_back();
  }
  return nullptr;
}

Result<void> guard_budgets(const Build& before, const Build& after, const Edit& edit) {
  const auto old_budgets = before.budgets.all();
  const auto new_budgets = after.budgets.all();
  for (std::size_t at = 0; at < new_budgets.size(); ++at) {
    const Budget& budget = *new_budgets[at];
    const bool is_boons = &budget == &after.budgets.boons_banes;
    const Amount left = is_boons ? perk_points(after).spendable() : budget.left();
    const Amount added = budget.spent - old_budgets[at]->spent;
    if (added <= 0 || left >= 0 || (is_boons && edit.head() != "boons")) continue;
    return refused(edit.field, say("{}: this costs {}, which is {} more than you have{}.", budget.name,
                                   budget.show(added), budget.show(-left),
                                   is_boons ? ", even with all the banes allowed" : ""));
  }
  return {};
}

Result<void> guard(const SwordsCharacter& before, const SwordsCharacter& after, const Edit& edit) {
  const auto key =
      std::ranges::find(guarded_keys, edit.head(), [](const auto& entry) { return entry.first; });
  if (key == guarded_keys.end()) return {};
  const Report old_report = before.report();
  const Report new_report = after.report();
  // What is still missing can be filled in by the next edit.
  const Issue* fault = new_fault(old_report.errors, new_report.errors, [&](const Issue& issue) {
    return issue.section == key->second && issue.code != "missing" && issue.code != "overspent";
  });
  if (!fault && after.build().choices.packets.size() > before.build().choices.packets.size())
    fault = new_fault(old_report.warnings, new_report.warnings,
                      [](const Issue& issue) { return issue.code == "wasted"; });
  if (fault) return refused(edit.field, fault->message);
  return guard_budgets(before.build(), after.build(), edit);
}

/// A mistyped key would otherwise be stored, and only warned about.
Result<void> refuse_unknown_keys(const Build& before, const Build& after) {
  for (const auto& [known, found] : {std::pair(&before.rules.warnings, &after.rules.warnings),
                                     std::pair(&before.choices.warnings, &after.choices.warnings)}) {
    for (const Problem& warning : *found) {
      if (std::ranges::find(*known, warning.path, &Problem::path) == known->end())
        return unreadable(warning.path, warning.message);
    }
  }
  return {};
}

}  // namespace

Result<std::unique_ptr<SwordsCharacter>> edit_file(const SwordsCharacter& character, const Edit& edit,
                                                   bool force) {
  if (edit.head() == "game" || edit.head() == "format") return unreadable(edit.field, "cannot be changed.");
  if (edit.head() == "rules" && character.build().rules.imposed)
    return refused(
        edit.field,
        "Other rules were given in place of the character's own, so an edit here would do nothing.");
  Json file = character.file();
  if (Result<void> done = edit_by_path(file, edit, "rules.tables."); !done) return failure_of(done);
  // Through text, so that the limits on files hold for edits too.
  auto after =
      parse_json(to_line(file)).and_then([&](const Json& checked) { return character.reopened(checked); });
  const bool removes = edit.action == Edit::Action::remove || edit.value.is_null();
  if (!after || removes || force) return after;
  Result<void> allowed = refuse_unknown_keys(character.build(), (*after)->build()).and_then([&] {
    return guard(character, **after, edit);
  });
  if (!allowed) return failure_of(allowed);
  return after;
}

}  // namespace muster::swords
