#include "swords/assist/differences.hpp"

#include "swords/fields/table.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {

std::vector<std::string> changes_between(const Build& before, const Build& after) {
  return choice_sentences(differences(choices_ledger(before), choices_ledger(after)));
}

Amount points_given_up(const Build& before, const Build& after) {
  const auto fall = [](Amount from, Amount to) { return std::max<Amount>(0, from - to); };
  const auto less_spent = [&](Budget Budgets::* budget) {
    return fall((before.budgets.*budget).spent, (after.budgets.*budget).spent);
  };
  Amount points = std::abs(perk_points(before).banes - perk_points(after).banes) +
                  fall(std::ssize(before.choices.talents), std::ssize(after.choices.talents));
  for (const auto budget : {&Budgets::attributes, &Budgets::boons_banes, &Budgets::skills,
                            &Budgets::wealth_points, &Budgets::proficiencies})
    points += less_spent(budget);
  // Under some rules a proficiency is free, and it is a loss all the same.
  if (less_spent(&Budgets::proficiencies) == 0)
    points += fall(training_of(before.choices).levels, training_of(after.choices).levels);
  if (before.race && before.race != after.race) points += race_worth;
  points += step_worth * (std::abs(before.social_class.level - after.social_class.level) +
                          fall(before.wealth.level, after.wealth.level));
  for (std::size_t at = category::proficiencies.index + 1; at < before.choices.pcp.size(); ++at)
    points += step_worth * fall(before.pcp({at}), after.pcp({at}));

  Amount point_price = price_limit.copper;
  for (const AssetSize& size : before.tables.assets)
    point_price = std::min(point_price, std::max<Amount>(1, size.value.copper / size.wealth_points));
  const auto sold = [](const Build& build) {
    return build.budgets.money.total - starting_money(build).copper;
  };
  return points + ceil_div(less_spent(&Budgets::money) + fall(sold(after), sold(before)), point_price);
}

}  // namespace muster::swords
