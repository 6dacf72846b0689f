#include "arena/odds.hpp"

#include <cmath>

#include "arena/advice.hpp"
#include "arena/arena_testing.hpp"

namespace muster::arena {
namespace {

constexpr std::array both_dice{Dice::documented, Dice::original};

/// The slow twin of distribution_of: the total of every way in which the dice can fall.
std::vector<int> every_total(const Throw& dice) {
  std::vector<int> totals{0};
  for (int die = 0; die < dice.count; ++die) {
    std::vector<int> longer;
    for (const int total : totals) {
      for (int face = 0; face < dice.faces; ++face) longer.push_back(total + dice.lowest + face);
    }
    totals = std::move(longer);
  }
  std::erase_if(totals, [&](int total) { return total > dice.limit; });
  return totals;
}

std::map<int, Ways> tallied(const Throw& dice) {
  std::map<int, Ways> ways;
  for (const int total : every_total(dice)) ++ways[total];
  return ways;
}

/// Within four standard deviations.
void expect_share(int hits, int trials, double chance) {
  EXPECT_NEAR(hits, trials * chance, 4 * std::sqrt(trials * chance * (1 - chance)));
}

TEST(ArenaOdds, DistributionsAgreeWithEnumeration) {
  for (const Dice dice : both_dice) {
    for (int n = 1; n <= 30; ++n) {
      const Distribution distribution = distribution_of(Throw::of(n, dice));
      std::vector<Ways> counted(distribution.ways.size());
      for (const int total : every_total(Throw::of(n, dice))) ++counted.at(total);
      EXPECT_TRUE(distribution.ways == counted) << n;
    }
  }
}

TEST(ArenaOdds, TheLargestThrowIsExact) {
  // Twenty dice of five faces, and of six.
  EXPECT_EQ((Chance{1, distribution_of(Throw::of(100, Dice::documented)).total()}).fraction(),
            "1/95367431640625");
  EXPECT_EQ((Chance{1, distribution_of(Throw::of(100, Dice::original)).total()}).fraction(),
            "1/3656158440062976");
}

TEST(ArenaOdds, ANordsChances) {
  const Attributes& base = race_named("nord").base(Gender::male);
  const Attributes targets{70, 0, 0, 0, 0, 65};
  EXPECT_EQ(chance_of_reaching(base, targets, Dice::documented).fraction(), "984847228/1220703125");
  EXPECT_EQ(chance_of_reaching(base, targets, Dice::original).fraction(), "79177031/161243136");
  EXPECT_EQ(chance_of_reaching(base, {59}, Dice::documented).fraction(), "1/1");
  EXPECT_EQ(chance_of_reaching(base, {96}, Dice::documented).fraction(), "0/1");
}

TEST(ArenaOdds, ThePerfectRollIsOneWayInAll) {
  const Attributes targets{46, 21, 21, 21, 21, 21, 21, 21};
  // 6 to the power of 37.
  EXPECT_EQ(chance_of_reaching({}, targets, Dice::original).fraction(), "1/61886548790943213277031694336");
}

TEST(ArenaOdds, TwoTargetsAgreeWithEnumeration) {
  for (const Dice dice : both_dice) {
    const int extra = dice == Dice::original ? 1 : 0;
    const auto gains = tallied(Throw::of(20, dice));
    const auto bonuses = tallied(Throw::of(25, dice));
    for (const auto& [first, second] : {std::pair(3, 30), {15, 15}, {22, 27}, {45, 1}}) {
      Chance counted{0, 0};
      for (const auto& [a, ways_a] : gains) {
        for (const auto& [b, ways_b] : gains) {
          for (const auto& [points, ways] : bonuses) {
            counted.out_of += ways_a * ways_b * ways;
            if (std::max(0, first - a - extra) + std::max(0, second - b - extra) <= points)
              counted.ways += ways_a * ways_b * ways;
          }
        }
      }
      EXPECT_EQ(chance_of_reaching({}, {first, 0, 0, second}, dice).fraction(), counted.fraction());
    }
  }
}

TEST(ArenaOdds, AgreeWithTheGamesDice) {
  constexpr int trials = 40'000;
  const Attributes& base = race_named("khajiit").base(Gender::female);
  const Attributes targets{55, 50, 45, 60, 60, 45, 50, 60};
  for (const Dice dice : both_dice) {
    const Roller roller(base, 10, dice);
    Roll roll = roller.roll(2718281829);
    const Standing standing = standing_of(roll, base, dice);
    int reached = 0;
    int beaten = 0;
    int tied = 0;
    for (int trial = 0; trial < trials; ++trial) {
      roll = roller.roll(roll.state_after);
      reached += sum_of(points_to_reach(roll, targets)) <= roll.bonus_points ? 1 : 0;
      beaten += sum_of(roll.attributes) + roll.bonus_points < standing.total ? 1 : 0;
      tied += sum_of(roll.attributes) + roll.bonus_points == standing.total ? 1 : 0;
    }
    expect_share(reached, trials, chance_of_reaching(base, targets, dice).probability());
    expect_share(beaten, trials, standing.beats.probability());
    expect_share(tied, trials, standing.ties.probability());
  }
}

TEST(ArenaOdds, ReadWell) {
  EXPECT_EQ((Chance{1, 8}).text(), "12.5%");
  EXPECT_EQ((Chance{1, 1'234'567}).text(), "1 in 1,234,567");
  EXPECT_EQ((Chance{9'999, 10'000}).text(), "over 99.9%");
  EXPECT_EQ((Chance{1, 4}).expected_rerolls(), 3);
}

}  // namespace
}  // namespace muster::arena
