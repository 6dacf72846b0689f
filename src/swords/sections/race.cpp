#include "swords/sections/race.hpp"

namespace muster::swords {

std::optional<Amount> pcp_for_race(const Tables& tables, const Race& race) {
  const std::vector<Amount>& tiers = tables.categories[category::race].by_pcp;
  const auto first = std::ranges::find_if(tiers, [&](Amount tier) { return tier >= race.tier; });
  return first == tiers.end() ? std::nullopt : std::optional<Amount>(first - tiers.begin() + 1);
}

Option race_option(const Build& build, const Race& race) {
  const Amount shortfall = race.tier - build.points(category::race);
  if (shortfall <= 0) return {race.id};
  const std::optional<Amount> needed = pcp_for_race(build.tables, race);
  if (!needed)
    return {
        race.id, shortfall,
        Message("{} is of tier {}, which no number of PCP reaches under these rules.", race.name, race.tier)};
  if (*needed > build.power_level.max_per_category) {
    return {
        race.id, shortfall,
        Message("{} needs {} PCP in {}; you have {}. That takes a higher power level than {}.", race.name,
                *needed, build.name_of(category::race), build.pcp(category::race), build.power_level.name)};
  }
  return {race.id, shortfall,
          Message("{} needs {} PCP in {}; you have {}.", race.name, *needed, build.name_of(category::race),
                  build.pcp(category::race))};
}

void check_race(const Build& build, Report& report) {
  if (report_unknown(report, "race", "race", build.choices.race)) return;
  if (!build.race) return report.error("race", "missing", "race", "Choose a race.");
  if (const Option option = race_option(build, *build.race); !option.enabled())
    report.error("race", "locked", "race", option.reason.text());
}

void add_race_field(const Build& build, Fields& fields) {
  ChoiceField& field = fields.add_choice({"race"}, chosen_id(build.tables.races, build.choices.race));
  field.options.reserve(build.tables.races.size());
  for (const Race& race : build.tables.races) field.options.push_back(race_option(build, race));
}

}  // namespace muster::swords
