#include <gtest/gtest.h>

#include <algorithm>

#include "swords/assist/samples.hpp"
#include "swords/combat/blow_words.hpp"

namespace muster::swords {
namespace {

Fighter fighter_of(const Json& file) { return Fighter(Sheet(swords_character(file)->play())); }

Fighter armed_with(std::string_view inventory, std::string_view rules = "{}", Amount strength = 4) {
  return fighter_of(json(
      say(R"({"race": "human", "attributes": {"str": {}, "agi": 6, "wit": 6}, "inventory": {}, "rules": )",
          strength, inventory) +
      std::string(rules) + '}'));
}

double number_at(const Json& value) {
  return value.as_decimal() ? *value.as_decimal() : static_cast<double>(*value.as_integer());
}

TEST(Blow, HasTheOddsOfTheCases) {
  const std::vector<Json> cases = project_lines("tests/cases/blows.jsonl");
  ASSERT_EQ(cases.size(), 16U);
  for (const Json& given : cases) {
    const Fighter attacker = fighter_of(*given.find("attacker")),
                  defender = fighter_of(*given.find("defender"));
    Findings findings;
    Reader request(given, findings);
    const BlowOdds odds = value_of(aim_blow(attacker, defender, read_aim(request))).odds;
    const Json& expected = *given.find("expect");
    EXPECT_NEAR(odds.hit, number_at(*expected.find("hit")), 1e-9) << given;
    EXPECT_NEAR(odds.wound, number_at(*expected.find("wound")), 1e-9) << given;
    for (std::size_t level = 0; level < 5; ++level)
      EXPECT_NEAR(odds.levels[level], number_at((*expected.find("levels")->as_array())[level]), 1e-9)
          << given;
  }
}

/// The slow twin: every face of every die, with the armour as the sheet prints it.
std::array<double, 7> counted_out(const BlowTerms& terms, const Armour& armour, Amount toughness,
                                  bool ties_hit, Amount per_level) {
  const Amount dice = terms.dice + terms.defence.dice;
  Amount throws = 1;
  for (Amount die = 0; die < dice; ++die) throws *= 10;
  // A miss, no wound, and levels 1 to 5.
  std::array<double, 7> shares{};
  for (Amount faces = 0; faces < throws; ++faces) {
    Amount attack = 0, defence = 0;
    for (Amount die = 0, rest = faces; die < dice; ++die, rest /= 10) {
      if (die < terms.dice) attack += rest % 10 + 1 >= terms.strike.target_number ? 1 : 0;
      if (die >= terms.dice) defence += rest % 10 + 1 >= terms.defence.target_number ? 1 : 0;
    }
    const bool hits = attack > defence || (ties_hit && attack > 0 && attack == defence);
    for (const Id<HitLocation> location : terms.zone->d10) {
      for (const BodySide side : {BodySide::left, BodySide::right}) {
        const Amount value = hits ? armour.figures_at(location, side, terms.zone->blow)
                                        .values[static_cast<std::size_t>(terms.strike.damage.type)]
                                  : 0;
        const Amount net = terms.strike.damage.amount + attack - defence - value - toughness;
        const Amount level = net <= 0 ? 0 : std::min<Amount>(5, (net + per_level - 1) / per_level);
        shares[hits ? 1 + level : 0] += 1 / (20 * static_cast<double>(throws));
      }
    }
  }
  return shares;
}

TEST(Blow, AgreesWithCountingEveryThrowOfSmallPools) {
  const auto defender = swords_character(json(
      R"({"race": "human", "inventory": ["kettle-helm", "quilted-coat", {"id": "vambraces", "side": "left"}]})"));
  const Fighter struck{Sheet(defender->play())};
  const Armour armour(defender->build());
  Random random(7);
  for (const TargetZone& zone : struck.tables->combat->target_zones) {
    const bool ties_hit = random.chance(50);
    const Amount per_level = random.between(1, 2);
    const Fighter attacker = armed_with(
        R"(["arming-sword-late"])", say(R"({"options": {"blow_tie": "{}", "damage_per_wound_level": {} } })",
                                        ties_hit ? "hits" : "misses", per_level));
    const Aim aim{.zone = zone.id,
                  .dice = random.between(1, 2),
                  .defence_dice = random.between(0, 1),
                  .damage = random.between(2, 11)};
    const Aimed blow = value_of(aim_blow(attacker, struck, aim));
    const std::array<double, 7> shares = counted_out(blow.terms, armour, 4, ties_hit, per_level);
    EXPECT_NEAR(blow.odds.hit, 1 - shares[0], 1e-9) << zone.id;
    EXPECT_NEAR(blow.odds.wound, 1 - shares[0] - shares[1], 1e-9) << zone.id;
    for (std::size_t level = 0; level < 5; ++level)
      EXPECT_NEAR(blow.odds.levels[level], shares[level + 2], 1e-9) << zone.id;
  }
}

TEST(Blow, RollsAsItsOddsSay) {
  const Fighter attacker = armed_with(R"(["poleaxe"])", "{}", 8),
                defender = armed_with(R"(["rapier", "mail-shirt"])");
  const Aimed blow =
      value_of(aim_blow(attacker, defender, {.zone = "thrust-chest", .dice = 9, .defence_dice = 4}));
  constexpr int blows = 20'000;
  std::array<double, 6> levels{};
  double hits = 0;
  Random random(1);
  for (int count = 0; count < blows; ++count) {
    const Struck struck = strike(blow.terms, attacker.options, defender, random);
    hits += struck.hits ? 1 : 0;
    ++levels[struck.level];
  }
  // Four standard deviations at most.
  EXPECT_NEAR(hits / blows, blow.odds.hit, 0.015);
  for (std::size_t level = 0; level < 5; ++level)
    EXPECT_NEAR(levels[level + 1] / blows, blow.odds.levels[level], 0.015);
}

/// The sum of five successes against two, on the chest.
std::string sum_on_the_chest(const Fighter& attacker, std::string_view armour) {
  const Fighter defender = armed_with(armour);
  const Aimed blow = value_of(aim_blow(attacker, defender, {.zone = "thrust-chest"}));
  Random random(1);
  return sum_text(blow, strike(blow.terms, attacker.options, defender, random, {5, 2, 4}));
}

TEST(Blow, ApCountsAgainstHardArmourInMeleeAndAlwaysForAMissile) {
  // The poleaxe thrusts for 2 with AP 1, and Strength 4 adds 2. Piercing meets 4 in mail, and 3 in a quilted
  // coat.
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["poleaxe"])"), R"(["mail-shirt"])"),
            "5 − 2 successes + 4 damage − 3 armour − 4 Toughness: no wound");
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["poleaxe"])"), R"(["quilted-coat"])"),
            "5 − 2 successes + 4 damage − 3 armour − 4 Toughness: no wound");
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["poleaxe"])", R"({"options": {"melee_ap": "always"}})"),
                             R"(["quilted-coat"])"),
            "5 − 2 successes + 4 damage − 2 armour − 4 Toughness: a level 1 wound");
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["poleaxe"])", R"({"options": {"melee_ap": "never"}})"),
                             R"(["mail-shirt"])"),
            "5 − 2 successes + 4 damage − 4 armour − 4 Toughness: no wound");
  // A ball has AP 4, and cloth is doubled against an arrow but not against that.
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["arquebus", "ball"])"), R"(["quilted-coat"])"),
            "5 − 2 successes + 8 damage − 0 armour − 4 Toughness: a level 5 wound");
  EXPECT_EQ(sum_on_the_chest(armed_with(R"(["longbow"])"), R"(["quilted-coat"])"),
            "5 − 2 successes + 5 damage − 6 armour − 4 Toughness: no wound");
}

TEST(Blow, NamesAQualityWithoutFiguresUntilHouseRulesGiveItSome) {
  const Fighter bare = armed_with("[]");
  const auto blow_of = [&](const Fighter& attacker) {
    return value_of(aim_blow(attacker, bare, {.zone = "swing-torso"}));
  };
  const Fighter plain = armed_with(R"(["poleaxe"])"),
                ruled =
                    armed_with(R"(["poleaxe"])", R"({"tables": {"qualities": {"shock": {"damage": 1}}}})");
  EXPECT_EQ(std::ranges::count(uncounted_in(blow_of(plain)), "Shock 2"), 1);
  EXPECT_EQ(std::ranges::count(uncounted_in(blow_of(ruled)), "Shock 2"), 0);
  EXPECT_EQ(blow_of(ruled).terms.strike.damage.amount, blow_of(plain).terms.strike.damage.amount + 2);
}

TEST(Blow, TakesEachSidesBestChoiceWithHalfItsPool) {
  const Fighter attacker = armed_with(R"(["knife-small", "rapier"])"),
                defender = armed_with(
                    R"(["main-gauche", "mail-coat", "close-helmet", "mail-long-sleeves", "gauntlets"])");
  const Aimed best = value_of(aim_blow(attacker, defender));
  EXPECT_EQ(best.terms.dice, 3);
  EXPECT_EQ(best.defence->name, "Main Gauche");
  for (const TargetZone& zone : defender.tables->combat->target_zones) {
    for (const char* weapon : {"knife-small", "rapier"})
      EXPECT_LE(value_of(aim_blow(attacker, defender, {weapon, zone.id})).odds.wound,
                best.odds.wound + 1e-12);
  }
  EXPECT_TRUE(
      mentions(failure_text(aim_blow(attacker, defender, {"Poleaxe"})), "Choose Knife (Small) or Rapier"));
  EXPECT_TRUE(mentions(failure_text(aim_blow(armed_with("[]"), defender)), "no weapon"));
}

}  // namespace
}  // namespace muster::swords
