#include "swords/sections/arts.hpp"

#include <set>

namespace muster::swords {
namespace {

Amount art_level(const Build& build, const Art& art) {
  return build.choices.arts[build.tables.arts.id_of(art).index];
}

Message highest_level_reason(const Art& art) {
  return Message("{} has {}.", art.name, Count{art.highest(), "level"});
}

NumberField art_field_within(const Build& build, const Art& art, Amount left) {
  const Amount level = art_level(build, art);
  const auto cost = [&](Amount to) { return art_cost(build, art, to); };
  const Amount points = cost(level) + left;
  const Amount max = highest_affordable(0, art.highest(), points, cost);
  return {{"arts", art.id},
          level,
          0,
          max,
          max == art.highest()
              ? highest_level_reason(art)
              : Message("{} {} needs {} more than you have. Add PCP to {}.", art.name, max + 1,
                        Count{cost(max + 1) - points, "point"}, build.name_of(art.category))};
}

}  // namespace

Amount art_cost(const Build& build, const Art& art, Amount level) {
  if (level <= 0) return 0;
  const Amount free = build.race ? rating_of(art.free_points, build.tables.races.id_of(*build.race)) : 0;
  return std::max<Amount>(0, at_level(art.costs, level) - free);
}

Budget art_budget(const Build& build, Id<Category> category) {
  const Category& row = build.tables.categories[category];
  Budget budget{row.id, row.name, row.by_pcp.empty() ? build.pcp(category) : build.points(category)};
  for (const Art& art : build.tables.arts) {
    if (art.category == category) budget.spent += art_cost(build, art, art_level(build, art));
  }
  return budget;
}

std::vector<Budget> art_budgets(const Build& build) {
  std::set<Id<Category>> categories;
  for (const Art& art : build.tables.arts) categories.insert(art.category);
  std::vector<Budget> budgets;
  budgets.reserve(categories.size());
  for (const Id<Category> category : categories) budgets.push_back(art_budget(build, category));
  return budgets;
}

std::vector<Practice> practices(const Build& build, const Stats& stats) {
  std::vector<Practice> practised;
  for (const Art& art : build.tables.arts) {
    const Amount level = art_level(build, art);
    if (level == 0) continue;
    Amount sum = 0;
    for (const Id<Attribute> id : art.attributes) sum += stats[id];
    practised.push_back({&art, level, sum / std::max<Amount>(1, std::ssize(art.attributes))});
  }
  return practised;
}

NumberField art_field(const Build& build, const Art& art) {
  return art_field_within(build, art, art_budget(build, art.category).left());
}

void check_arts(const Build& build, Report& report) {
  report_strays(build, report, "arts", "arts");
  for (const Art& art : build.tables.arts) {
    if (const Amount level = art_level(build, art); level > art.highest())
      report.error("arts", "above_maximum", "arts." + art.id,
                   say("{} is at level {}. {}", art.name, level, highest_level_reason(art).text()));
  }
  for (const Budget& budget : art_budgets(build)) {
    const auto can_rise = [&](const Art& art) {
      return build.tables.categories[art.category].id == budget.id &&
             art_level(build, art) < art_field_within(build, art, budget.left()).max;
    };
    if (budget.left() < 0) {
      report.overspent("arts", budget.left(),
                       say("Your levels cost {} and you have {}: {} too many. Lower one, or add PCP to {}.",
                           Count{budget.spent, "point"}, budget.total, -budget.left(), budget.name));
    } else if (budget.left() > 0 && std::ranges::any_of(build.tables.arts, can_rise)) {
      report.unspent("arts", budget.left(),
                     say("You have {} left to spend on {}.", Count{budget.left(), "point"}, budget.name));
    }
  }
}

void add_art_fields(const Build& build, Fields& fields) {
  for (const Budget& budget : art_budgets(build)) {
    for (const Art& art : build.tables.arts) {
      if (build.tables.categories[art.category].id == budget.id)
        fields.numbers.push_back(art_field_within(build, art, budget.left()));
    }
  }
}

}  // namespace muster::swords
