#include "swords/editing/guard.hpp"

#include "swords/sections/boons_banes.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {

Result<void> guard_packets(const Build& before, const Build& after, std::string_view field) {
  if (after.choices.packets.size() <= before.choices.packets.size()) return {};
  const std::vector<Issue> known = check(before).warnings;
  const std::vector<Issue> found = check(after).warnings;
  for (const Issue& issue : found) {
    if (issue.code == "wasted" && std::ranges::count(found, issue) > std::ranges::count(known, issue))
      return refused(std::string(field), issue.message);
  }
  return {};
}

Result<void> guard_spending(const Build& before, const Build& after, const Edit& edit) {
  // Other rules may well shrink a budget, which then shows as an error.
  if (edit.head() == "rules") return {};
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
  return guard_packets(before, after, edit.field);
}

}  // namespace muster::swords
