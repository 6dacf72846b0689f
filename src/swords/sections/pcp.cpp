#include "swords/sections/pcp.hpp"

#include <numeric>

namespace muster::swords {
namespace {

Message cap_reason(const Build& build) {
  return Message("{} allows at most {} PCP in one category. Only a higher power level allows more.",
                 build.power_level.name, build.power_level.max_per_category);
}

Message floor_reason(const Category& category) {
  return Message("{} needs at least {} PCP.", category.name, category.minimum());
}

Message fixed_reason(const Build& build) {
  return Message("The house rules set the power level to {}.", build.power_level.name);
}

}  // namespace

void tally_pcp(const Build& build, Budget& budget) {
  budget.total = build.power_level.pcp;
  budget.spent = std::reduce(build.choices.pcp.begin(), build.choices.pcp.end());
}

void check_pcp(const Build& build, Report& report) {
  const Ref<PowerLevel>& chosen = build.choices.power_level;
  if (!build.rules.fixed_power_level) {
    report_unknown(report, "pcp", "power_level", chosen);
  } else if (chosen.unknown || (chosen && chosen.id != build.rules.fixed_power_level)) {
    report.warning("pcp", "power_level_fixed", "power_level",
                   say("{} The character's own choice does not count.", fixed_reason(build).text()));
  }
  report_strays(build, report, "pcp", "pcp");
  for (const Category& category : build.tables.categories) {
    const Amount pcp = build.pcp(build.tables.categories.id_of(category));
    if (pcp < category.minimum())
      report.error("pcp", "below_minimum", "pcp." + category.id, floor_reason(category).text());
    if (pcp > build.power_level.max_per_category) {
      report.error("pcp", "above_maximum", "pcp." + category.id,
                   say("{} has {} PCP. {}", category.name, pcp, cap_reason(build).text()));
    }
  }
  const Budget& budget = build.budgets.pcp;
  if (budget.left() < 0) {
    report.overspent("pcp", budget.left(),
                     say("The categories hold {} PCP, and {} gives {}: {} too many.", budget.spent,
                         build.power_level.name, budget.total, -budget.left()));
  }
  if (budget.left() > 0)
    report.unspent("pcp", budget.left(), say("You have {} PCP left to assign.", budget.left()));
}

void add_pcp_fields(const Build& build, Fields& fields) {
  ChoiceField& levels = fields.add_choice({"power_level"}, build.power_level.id);
  for (const PowerLevel& level : build.tables.power_levels) {
    const bool barred = build.rules.fixed_power_level && &level != &build.power_level;
    levels.options.push_back({level.id, barred ? 1 : 0, fixed_reason(build)});
  }

  const Budget& budget = build.budgets.pcp;
  const Amount cap = build.power_level.max_per_category;
  for (const Category& category : build.tables.categories) {
    const Amount pcp = build.pcp(build.tables.categories.id_of(category));
    const Amount affordable = pcp + budget.left();
    const Message reason =
        affordable >= cap
            ? cap_reason(build)
            : Message("{} gives {} PCP, and the other categories hold {}. Lower one of them to raise this.",
                      build.power_level.name, budget.total, budget.spent - pcp);
    fields.add_number({"pcp", category.id}, pcp, category.minimum(), std::min(cap, affordable), reason)
        .min_reason = category.magic ? Message() : floor_reason(category);
  }
}

}  // namespace muster::swords
