#include "arena/counsel.hpp"

#include <algorithm>

#include "arena/advice.hpp"
#include "arena/levels.hpp"

namespace muster::arena {
namespace {

constexpr int fewest_level_points = 3;
constexpr int most_level_points = 6;

/// Where the attribute for this point is at its cap, the class's next takes it, and then the lowest of the
/// rest.
void spend_a_point(const Class& vocation, Attributes& attributes, int point) {
  std::vector<std::size_t> wanted{attribute_for_point(vocation, point)};
  wanted.insert(wanted.end(), vocation.suits.begin(), vocation.suits.end());
  wanted.push_back(static_cast<std::size_t>(std::ranges::min_element(attributes) - attributes.begin()));
  const auto open =
      std::ranges::find_if(wanted, [&](std::size_t at) { return attributes[at] < attribute_cap; });
  if (open != wanted.end()) ++attributes[*open];
}

}  // namespace

Worth worth_for(const Rulebook& rules, const Class& vocation) {
  Worth worth{.bonus_point = rules.weights.bonus_point};
  worth.attributes.fill(rules.weights.other);
  for (std::size_t at = 0; at < vocation.suits.size(); ++at)
    worth.attributes[vocation.suits[at]] = rules.weights.suited[at];
  return worth;
}

std::vector<Origin> ranked_origins(const Rulebook& rules, const Class& vocation) {
  const Worth worth = worth_for(rules, vocation);
  std::vector<Origin> origins;
  for (const Race& race : rules.races) {
    for (const Gender gender : {Gender::male, Gender::female})
      origins.push_back({&race, gender, worth.of(race.base(gender))});
  }
  std::ranges::sort(origins, {}, [](const Origin& origin) {
    return std::tuple(-origin.worth, origin.race, origin.gender);
  });
  for (std::size_t at = 1; at < origins.size(); ++at)
    origins[at].place =
        origins[at].worth == origins[at - 1].worth ? origins[at - 1].place : static_cast<int>(at) + 1;
  return origins;
}

Judgement judge_roll(const Build& build) {
  const Chance better = standing_of(*build.roll, build.race->base(build.gender), build.dice,
                                    worth_for(build.rules, *build.vocation))
                            .better();
  Amount rolls = build.rules.weights.rolls;
  if (build.house.max_rerolls)
    rolls = std::clamp<Amount>(*build.house.max_rerolls - build.choices.rerolls + 1, 1, rolls);
  return {better, better.ways * static_cast<Ways>(rolls) <= better.out_of};
}

StoppingRule stopping_rule(const Rulebook& rules, const Class& vocation, const Attributes& base) {
  Worth counted{.attributes = {}};
  for (const std::size_t at : vocation.suits) counted.attributes[at] = 1;
  const Distribution sums = totals_of(base, Dice::original, counted);
  StoppingRule rule{static_cast<int>(sums.ways.size()), {0, sums.total()}};
  while (rule.chance.ways * static_cast<Ways>(rules.weights.rolls) < rule.chance.out_of)
    rule.chance.ways += sums.ways[--rule.least_sum];
  return rule;
}

Outlook outlook_at(const Build& build, int level, Fortune fortune) {
  Outlook outlook{build.attributes(), build.health()};
  int spent = 0;
  const auto spend_up_to = [&](int points) {
    for (; spent < points; ++spent) spend_a_point(*build.vocation, outlook.attributes, spent);
  };
  const int left = std::max(0, build.points_left());
  spend_up_to(left);
  const int twice_the_points = fortune == Fortune::worst  ? 2 * fewest_level_points
                               : fortune == Fortune::best ? 2 * most_level_points
                                                          : fewest_level_points + most_level_points;
  for (int gained = 1; build.level() + gained <= level; ++gained) {
    const HealthGain gain = health_gain(*build.vocation, outlook.attributes[endurance]);
    if (outlook.health)
      *outlook.health += fortune == Fortune::worst  ? gain.least
                         : fortune == Fortune::best ? gain.most
                                                    : gain.mean();
    spend_up_to(left + gained * twice_the_points / 2);
  }
  return outlook;
}

}  // namespace muster::arena
