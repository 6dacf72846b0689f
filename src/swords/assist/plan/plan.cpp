#include "swords/assist/plan/plan.hpp"

#include <numeric>
#include <utility>

#include "swords/sections/arts.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/race.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/skills.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

Amount shortfall_of(const Build& build, Id<Category> id) {
  if (id == category::race) return build.race ? race_option(build, *build.race).shortfall : 0;
  constexpr std::array tallies{tally_attributes, tally_boons_banes, tally_skills, tally_class, tally_school};
  Budget budget;
  tallies[id.index - category::attributes.index](build, budget);
  return std::max<Amount>(0, -budget.left());
}

std::string unpaid_text(const Tables& tables, const Choices& choices, Id<Category> id, Amount pcp,
                        Amount shortfall) {
  const std::string& name = tables.categories[id].name;
  if (id == category::race) {
    const Race& race = tables.races[*choices.race];
    const std::optional<Amount> needed = pcp_for_race(tables, race);
    return needed ? say("{}, which needs {} PCP in {}", race.name, *needed, name)
                  : say("{}, whose tier no number of PCP reaches", race.name);
  }
  if (id == category::wealth) return say("{}, which needs {} PCP", name, pcp + shortfall);
  return say("{}, which at best, with {} PCP, is {} short", name, pcp, Count{shortfall, "point"});
}

bool is_lower(const PowerLevel& a, const PowerLevel& b) {
  return a.pcp != b.pcp ? a.pcp < b.pcp : a.max_per_category < b.max_per_category;
}

}  // namespace

Amount Needs::shortfall(Id<Category> category, Amount pcp) {
  if (!is_planned(category)) {
    const Amount chosen = std::exchange(choices_.pcp[category.index], pcp);
    const Amount unpaid = -art_budget(build_, category).left();
    choices_.pcp[category.index] = chosen;
    return std::max({Amount{0}, chosen - pcp, unpaid});
  }
  choices_.pcp[category.index] = pcp;
  return shortfall_of(build_, category);
}

Amount Needs::beyond_banes(Amount pcp) {
  choices_.pcp[category::boons_banes.index] = pcp;
  return std::max<Amount>(0, -perk_points(build_).spendable());
}

Amount Needs::fewest(Id<Category> category, Amount most) {
  Amount best = build_.tables.categories[category].minimum();
  Amount least = shortfall(category, best);
  for (Amount pcp = best + 1; pcp <= most && least > 0; ++pcp) {
    if (const Amount lacking = shortfall(category, pcp); lacking < least) {
      best = pcp;
      least = lacking;
    }
  }
  return best;
}

Result<Plan> plan(const Rulebook& rules, const Choices& choices, std::optional<Id<PowerLevel>> only) {
  const Tables& tables = *rules.tables;
  if (rules.fixed_power_level) only = rules.fixed_power_level;
  const auto is_considered = [&](const PowerLevel& level) {
    return !only || tables.power_levels.id_of(level) == only;
  };
  Amount most = 0;
  const PowerLevel* highest = &tables.power_levels[only.value_or(Id<PowerLevel>{})];
  for (const PowerLevel& level : tables.power_levels) {
    if (!is_considered(level)) continue;
    most = std::max(most, level.max_per_category);
    if (is_lower(*highest, level)) highest = &level;
  }
  const std::string cannot = only ? highest->name + " cannot pay for" : "No power level can pay for";

  Plan result;
  Failure unpaid{.kind = Failure::Kind::refused};
  Needs needs(rules, choices);
  for (const Category& category : tables.categories) {
    const Id<Category> id = tables.categories.id_of(category);
    const Amount pcp = result.pcp.emplace_back(needs.fewest(id, most));
    if (const Amount shortfall = needs.shortfall(id, pcp); shortfall > 0) {
      unpaid.problems.push_back({.message = say("{} {}. One category holds at most {} PCP.", cannot,
                                                unpaid_text(tables, choices, id, pcp, shortfall), most)});
    }
  }
  if (!unpaid.problems.empty()) return tl::unexpected(std::move(unpaid));

  const Amount total = std::reduce(result.pcp.begin(), result.pcp.end());
  const Amount widest = std::ranges::max(result.pcp);
  const PowerLevel* lowest = nullptr;
  for (const PowerLevel& level : tables.power_levels) {
    const bool allows = is_considered(level) && total <= level.pcp && widest <= level.max_per_category;
    if (allows && (!lowest || is_lower(level, *lowest))) lowest = &level;
  }
  if (!lowest) {
    return refused(
        "", say("{} all of this, which takes {} PCP, up to {} in one category. ", cannot, total, widest) +
                say("{} gives {}, up to {} in one.", highest->name, highest->pcp, highest->max_per_category));
  }
  result.power_level = tables.power_levels.id_of(*lowest);
  return result;
}

Choices planned(const Rulebook& rules, Choices choices, const Plan& plan) {
  choices.pcp = plan.pcp;
  if (!rules.fixed_power_level) choices.power_level = {plan.power_level};
  return choices;
}

}  // namespace muster::swords
