#include "arena/advice.hpp"

#include <algorithm>
#include <numeric>

#include "arena/odds.hpp"

namespace muster::arena {

int sum_of(const Attributes& values) { return std::accumulate(values.begin(), values.end(), 0); }

Attributes read_targets(const Reader& targets, const Rulebook& rules) {
  Attributes values{};
  for (const auto& [key, target] : targets.members()) {
    if (const auto id = rules.attributes.require(key, targets))
      values[id->index] = std::max(values[id->index], static_cast<int>(target.quantity()));
  }
  return values;
}

Attributes points_to_reach(const Roll& roll, const Attributes& targets) {
  Attributes points{};
  for (std::size_t at = 0; at < attribute_count; ++at)
    points[at] = std::max(0, targets[at] - roll.attributes[at]);
  return points;
}

std::size_t attribute_for_point(const Class& vocation, int point) {
  constexpr std::array<std::size_t, 6> turns{0, 1, 0, 2, 1, 0};
  return vocation.suits[turns[point % turns.size()]];
}

Attributes spend_to_suit(const Class& vocation, const Roll& roll, Attributes spent) {
  for (int& points : spent) points = std::clamp(points, 0, roll.bonus_points);
  while (sum_of(spent) > roll.bonus_points) --*std::ranges::max_element(spent);
  const int left = roll.bonus_points - sum_of(spent);
  for (int point = 0; point < left; ++point) ++spent[attribute_for_point(vocation, point)];
  return spent;
}

Result<void> check_reachable(const Attributes& base, const Attributes& targets, Dice dice) {
  const Chance chance = chance_of_reaching(base, targets, dice);
  if (chance.ways == 0) {
    Roll best{.attributes = base, .bonus_points = bonus_throw(dice).limit};
    for (int& value : best.attributes) value += attribute_throw(dice).limit + attribute_extra(dice);
    return refused("", say("No roll can meet these targets: the best one falls {} short.",
                           Count{sum_of(points_to_reach(best, targets)) - best.bonus_points, "point"}));
  }
  if (chance.probability() * rarest_search < 1) {
    return refused("", say("The chance of these targets is {}, and a search needs at least 1 in {}.",
                           chance.text(), rounded_text(rarest_search)));
  }
  return {};
}

Result<Found> search(const Roller& roller, std::uint32_t state, const Attributes& targets) {
  constexpr auto patience = static_cast<Amount>(20 * rarest_search);
  constexpr std::uint32_t stride = 0x9E3779BA;
  for (Amount rerolls = 0; rerolls < patience; ++rerolls) {
    const Roll roll = roller.roll(state);
    if (sum_of(points_to_reach(roll, targets)) <= roll.bonus_points) return Found{state, roll, rerolls};
    // Rerolls come round in a circle, so a long search strides through all the odd states instead.
    state = rerolls < reroll_limit ? roll.state_after : (state | 1U) + stride;
  }
  return refused("", "Fair dice could meet these targets, but the game's did not in 100,000,000 rolls.");
}

}  // namespace muster::arena
