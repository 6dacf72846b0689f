#include "arena/counsel.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "arena/arena_testing.hpp"
#include "core/random.hpp"

namespace muster::arena {
namespace {

/// A fair throw of the real game's dice, which start from 0 and are thrown again past the limit.
int fair_throw(Throw dice, Random& random) {
  for (;;) {
    int sum = 0;
    for (int die = 0; die < dice.count; ++die)
      sum += dice.lowest + static_cast<int>(random.below(static_cast<std::size_t>(dice.faces)));
    if (sum <= dice.limit) return sum;
  }
}

Build spellsword(const Attributes& attributes, int bonus_points) {
  Build build(rules(), {.vocation = {rules().classes.find("spellsword")},
                        .race = {rules().races.find("breton")},
                        .state = 12345});
  build.roll->attributes = attributes;
  build.roll->bonus_points = bonus_points;
  return build;
}

TEST(Counsel, RanksRacesByWhatTheClassNeeds) {
  const Origin mage = ranked_origins(rules(), class_named("mage")).front(),
               warrior = ranked_origins(rules(), class_named("warrior")).front();
  EXPECT_EQ(mage.race->base(mage.gender)[intelligence], 50);
  EXPECT_EQ(warrior.race->base(warrior.gender)[strength] + warrior.race->base(warrior.gender)[endurance], 90);
}

TEST(Counsel, JudgesARollForTheClass) {
  Attributes plain = race_named("breton").base(Gender::male);
  for (int& value : plain) value += 12;
  Attributes clever = plain, charming = plain;
  clever[intelligence] += 8;
  charming[personality] += 8;
  EXPECT_LT(judge_roll(spellsword(clever, 15)).better.probability(),
            judge_roll(spellsword(charming, 15)).better.probability());
  EXPECT_FALSE(judge_roll(spellsword(plain, 15)).keep);
  EXPECT_TRUE(judge_roll(spellsword(clever, 25)).keep);
}

TEST(Counsel, TheChancesAreThoseOfFairDice) {
  const Attributes& base = race_named("breton").base(Gender::male);
  const StoppingRule rule = stopping_rule(rules(), class_named("spellsword"), base);
  const Roll kept{.attributes = {50, 60, 60, 40, 40, 40, 50, 50}, .bonus_points = 14};
  // A Spellsword needs Intelligence, Strength and Endurance.
  const auto worth = [](const Roll& roll) {
    const Attributes& of = roll.attributes;
    return 4 * of[intelligence] + 3 * of[strength] + 2 * of[endurance] + of[willpower] + of[agility] +
           of[speed] + of[personality] + of[luck] + 3 * roll.bonus_points;
  };
  constexpr int rolls = 20'000;
  double stops = 0, better = 0;
  Random random(3);
  for (int count = 0; count < rolls; ++count) {
    Roll roll{.attributes = base, .bonus_points = fair_throw(bonus_throw(Dice::original), random)};
    for (int& value : roll.attributes) value += fair_throw(attribute_throw(Dice::original), random) + 1;
    stops += roll.attributes[intelligence] + roll.attributes[strength] + roll.attributes[endurance] +
                         roll.bonus_points >=
                     rule.least_sum
                 ? 1
                 : 0;
    better += worth(roll) > worth(kept) ? 1 : 0;
  }
  EXPECT_NEAR(stops / rolls, rule.chance.probability(), 0.01);
  EXPECT_NEAR(rule.chance.probability(), 0.115, 0.015);
  EXPECT_NEAR(better / rolls,
              standing_of(kept, base, Dice::original, worth_for(rules(), class_named("spellsword")))
                  .better()
                  .probability(),
              0.015);
}

TEST(Counsel, LooksAheadWithThreeToSixPointsALevelAndNonePastTheCap) {
  const Build build = spellsword({50, 90, 50, 50, 50, 50, 50, 50}, 0);
  // Four levels give 12, 18 or 24 points, of which Intelligence gets half as far as 100.
  EXPECT_EQ(outlook_at(build, 5, Fortune::worst).attributes, (Attributes{54, 96, 50, 50, 50, 52, 50, 50}));
  EXPECT_EQ(outlook_at(build, 5, Fortune::usual).attributes, (Attributes{56, 99, 50, 50, 50, 53, 50, 50}));
  EXPECT_EQ(outlook_at(build, 5, Fortune::best).attributes, (Attributes{60, 100, 50, 50, 50, 54, 50, 50}));
}

}  // namespace
}  // namespace muster::arena
