#include "arena/odds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/message.hpp"

namespace muster::arena {
namespace {

std::string digits(Ways number) {
  std::string text;
  do {
    text.insert(text.begin(), static_cast<char>('0' + static_cast<int>(number % 10)));
    number /= 10;
  } while (number != 0);
  return text;
}

Ways greatest_common_divisor(Ways a, Ways b) { return b == 0 ? a : greatest_common_divisor(b, a % b); }

/// The distribution of the sum of two independent values.
Distribution sum_of(const Distribution& a, const Distribution& b) {
  Distribution sum{std::vector<Ways>(a.ways.size() + b.ways.size() - 1)};
  for (std::size_t i = 0; i < a.ways.size(); ++i) {
    for (std::size_t j = 0; a.ways[i] != 0 && j < b.ways.size(); ++j)
      sum.ways[i + j] += a.ways[i] * b.ways[j];
  }
  return sum;
}

Distribution times(const Distribution& values, int factor) {
  Distribution scaled{std::vector<Ways>((values.ways.size() - 1) * factor + 1)};
  for (std::size_t value = 0; value < values.ways.size(); ++value)
    scaled.ways[value * factor] += values.ways[value];
  return scaled;
}

/// The points that an attribute lacks after its throw. All from `too_many` up are counted together.
Distribution shortfall_of(const Distribution& gain, int needed, int too_many) {
  Distribution shortfall{std::vector<Ways>(too_many + 1)};
  for (int value = 0; value < std::ssize(gain.ways); ++value)
    shortfall.ways[std::clamp(needed - value, 0, too_many)] += gain.ways[value];
  return shortfall;
}

}  // namespace

double Chance::probability() const { return static_cast<double>(ways) / static_cast<double>(out_of); }

std::string Chance::fraction() const {
  const Ways divisor = greatest_common_divisor(ways, out_of);
  return say("{}/{}", digits(ways / divisor), digits(out_of / divisor));
}

std::string Chance::text() const {
  if (ways == 0 || ways == out_of) return ways == 0 ? "0%" : "100%";
  if (probability() < 0.001) return "1 in " + rounded_text(1 / probability());
  return probability() > 0.999 ? "over 99.9%" : rounded_text(100 * probability()) + "%";
}

double Chance::expected_rerolls() const {
  return static_cast<double>(out_of - ways) / static_cast<double>(ways);
}

Ways Distribution::total() const { return std::accumulate(ways.begin(), ways.end(), Ways{0}); }

Distribution distribution_of(const Throw& dice) {
  Distribution die{std::vector<Ways>(dice.lowest + dice.faces, 1)};
  std::fill_n(die.ways.begin(), dice.lowest, 0);
  Distribution sum;
  for (int thrown = 0; thrown < dice.count; ++thrown) sum = sum_of(sum, die);
  // Throwing again leaves the totals within the limit in the same proportions.
  sum.ways.resize(std::min<std::size_t>(sum.ways.size(), dice.limit + 1));
  return sum;
}

Chance chance_of_reaching(const Attributes& base, const Attributes& targets, Dice dice) {
  const Distribution gain = distribution_of(attribute_throw(dice));
  const Distribution bonus = distribution_of(bonus_throw(dice));
  const int too_many = static_cast<int>(bonus.ways.size());
  Distribution lacking;
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const int needed = targets[at] - base[at] - attribute_extra(dice);
    if (needed > 0) lacking = sum_of(lacking, shortfall_of(gain, needed, too_many));
  }
  Chance chance{.out_of = lacking.total() * bonus.total()};
  Ways within_reach = 0;
  for (std::size_t points = 0; points < bonus.ways.size(); ++points) {
    if (points < lacking.ways.size()) within_reach += lacking.ways[points];
    chance.ways += bonus.ways[points] * within_reach;
  }
  return chance;
}

int Worth::of(const Attributes& values, int bonus_points) const {
  return std::inner_product(values.begin(), values.end(), attributes.begin(), bonus_point * bonus_points);
}

Distribution totals_of(const Attributes& base, Dice dice, const Worth& worth) {
  const Distribution gain = distribution_of(attribute_throw(dice));
  Distribution totals = times(distribution_of(bonus_throw(dice)), worth.bonus_point);
  Attributes certain = base;
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (worth.attributes[at] > 0) totals = sum_of(times(gain, worth.attributes[at]), totals);
    certain[at] += attribute_extra(dice);
  }
  totals.ways.insert(totals.ways.begin(), worth.of(certain), 0);
  return totals;
}

Standing standing_of(const Roll& roll, const Attributes& base, Dice dice, const Worth& worth) {
  const Distribution all = totals_of(base, dice, worth);
  const int total = worth.of(roll.attributes, roll.bonus_points);
  // A roll that was typed in may be beyond the dice.
  if (total >= std::ssize(all.ways)) return {total, {all.total(), all.total()}, {0, all.total()}, dice};
  const Ways lower = std::accumulate(all.ways.begin(), all.ways.begin() + total, Ways{0});
  return {total, {lower, all.total()}, {all.ways[total], all.total()}, dice};
}

std::string rounded_text(double number) {
  if (number < 99.95) {
    const auto tenths = static_cast<Amount>(std::round(number * 10));
    return say("{}.{}", tenths / 10, tenths % 10);
  }
  std::string text = digits(static_cast<Ways>(std::round(number)));
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

}  // namespace muster::arena
