#include <gtest/gtest.h>

#include <algorithm>

#include "core/json_write.hpp"
#include "support/json_testing.hpp"
#include "swords/encounter/deeds.hpp"
#include "swords/encounter/merging.hpp"
#include "swords/encounter/scene.hpp"
#include "swords/encounter/spoils.hpp"
#include "swords/table/awards.hpp"

namespace muster::swords::encounter {
namespace {

/// Each has a pool of 8. Ann holds a dagger, of reach H, and Odo a spear, of reach EL.
class Fights : public testing::Test {
 protected:
  static Json holding(std::string_view name, std::string_view weapon) {
    return json(say(
        R"({"format": 2, "game": "swords", "name": "{}", "race": "human", "social_class": "freeman", "attributes": {"str": 4, "end": 4, "agi": 8, "wit": 8}, "inventory": [{"id": "{}", "carry": "held"}]})",
        name, weapon));
  }

  Fight now() { return {game, encounter, party, {}}; }

  void record(Result<Event> event) {
    encounter =
        value_of(read(game, to_json(recorded(encounter, value_of(std::move(event)), say("e{}", ++events)))));
    hand_over();
  }

  void hand_over() {
    for (Ally& ally : party) ally.file = awards::apply(ally.file, gifts_to(ally.key, encounter.log), {});
  }

  /// On the chest, with the successes typed in.
  void strike_at(std::string_view attacker, std::string_view target, Amount successes) {
    const Fight fight = now();
    const Combatant &one = *value_of(fight.find(attacker)), &other = *value_of(fight.find(target));
    const Aimed blow = value_of(fight.aim(one, other, {.zone = "thrust-chest"}));
    Random random(1);
    const Struck struck = strike(blow.terms, one.fighter.options, other.fighter, random, {successes, 0, 4});
    record(blow_event(one, other, blow, struck, Harm{1, 3, 2}, fight.distance_between(one, other)));
  }

  Amount dice_left(std::string_view who) { return value_of(now().find(who))->dice_left(); }
  Amount pain_of(std::string_view who) { return value_of(now().find(who))->sheet->standing.total_pain; }

  SwordsGame game;
  Encounter encounter{
      .id = "e",
      .rules = Json::object(),
      .lines = {{.id = "l",
                 .members = {{.id = "odo", .character = holding("Odo", "spear-standard")},
                             {.id = "pip", .number = 1, .character = holding("Pip", "dirk")}}}}};
  std::vector<Ally> party{{"1:Ann", "Ann", holding("Ann", "dirk")}, {"2:Bo", "Bo", holding("Bo", "dirk")}};
  int events = 0;
};

TEST_F(Fights, SpendDiceUntilTheNextRoundAndADieForEachStepOfReach) {
  strike_at("odo", "1:Ann", 0);
  EXPECT_EQ(std::pair(dice_left("odo"), dice_left("1:Ann")), std::pair(Amount{4}, Amount{4}));
  EXPECT_EQ(now().next_to_act()->name, "Ann");
  record(round_event(now()));
  EXPECT_EQ(dice_left("1:Ann"), 8);
  // From EL to H is five steps, which leave three dice to roll. The hit then closes the distance.
  strike_at("1:Ann", "odo", 1);
  EXPECT_EQ(dice_left("1:Ann"), 0);
  record(round_event(now()));
  strike_at("1:Ann", "odo", 1);
  EXPECT_EQ(std::pair(now().round, dice_left("1:Ann")), std::pair(Amount{3}, Amount{4}));
}

TEST_F(Fights, AWoundCountsOnceReopensItsLikeAndCanBeTakenBack) {
  strike_at("odo", "1:Ann", 1);
  hand_over();
  EXPECT_EQ(pain_of("1:Ann"), 3);
  EXPECT_TRUE(mentions(round_event(now()).text, "Ann bleeds 2. Ann took stun 1."));
  strike_at("odo", "1:Ann", 1);
  EXPECT_EQ(pain_of("1:Ann"), 3);
  EXPECT_FALSE(mentions(encounter.log.front().text, "reopens"));
  EXPECT_TRUE(mentions(encounter.log.back().text, "It reopens the old wound there."));
  strike_at("2:Bo", "pip", 5);
  EXPECT_EQ(pain_of("pip"), 3);
  const Encounter before = encounter;
  encounter = value_of(taken_back(encounter, "e3"));
  EXPECT_EQ(std::pair(pain_of("pip"), dice_left("2:Bo")), std::pair(Amount{0}, Amount{8}));
  // Another device, which has no version in common and still has the wound.
  encounter = value_of(merged(game, std::nullopt, before, encounter)).encounter;
  EXPECT_EQ(pain_of("pip"), 0);
}

TEST_F(Fights, TwoDevicesThatEachStartARoundHaveStartedOne) {
  const Encounter base = encounter;
  const Encounter desk = recorded(base, round_event(now()), "a"),
                  phone = recorded(base, round_event(now()), "b");
  encounter = value_of(merged(game, base, desk, phone)).encounter;
  EXPECT_EQ(now().round, 2);
}

TEST_F(Fights, PlayersSeeOfAFoeOnlyWhatIsShown) {
  strike_at("1:Ann", "odo", 5);
  party::Scene scene = scene_of(game, encounter);
  EXPECT_EQ(scene.shown, json(R"({"round": 1, "foes": [{"name": "Odo", "out": false}], "spent": {"1": 8}})"));
  EXPECT_EQ(scene.rolls.at(0).text,
            "Ann attacks Odo (Dirk, thrust to the chest): 5 against 0. Chest: a level 3 wound.");
  EXPECT_TRUE(scene.gifts.empty());
  encounter.member("odo")->shown = true;
  scene = scene_of(game, encounter);
  EXPECT_TRUE(includes(scene.shown.find("foes")->as_array()->at(0), json(R"({"pain": 3, "bleed": 2})")));
  EXPECT_TRUE(mentions(scene.rolls.at(0).text, "5 − 0 successes + 2 damage − 0 armour − 4 Toughness"));
  record(end_event());
  EXPECT_TRUE(scene_of(game, encounter).shown.is_null());
}

TEST_F(Fights, SpoilsLeaveTheFallenAndNoCopperIsLost) {
  const auto purse_of = [&](std::string_view who) {
    return value_of(now().find(who))->sheet->play.purse.copper;
  };
  const Amount all = purse_of("odo") + purse_of("1:Ann") + purse_of("2:Bo") + purse_of("pip");
  encounter.member("odo")->out = encounter.member("pip")->out = true;
  const std::string spear = Spoils(now()).things.at(0).key;
  const Sharing sharing{{{spear, "2:Bo"}}, {"1:Ann", "2:Bo"}, 3, true};
  record(sharing_event(now(), sharing));
  EXPECT_EQ(purse_of("1:Ann") + purse_of("2:Bo"), all);
  const Fight after = now();
  const Spoils left(after);
  EXPECT_EQ(left.purse.copper, 0);
  ASSERT_EQ(left.things.size(), 1U);
  EXPECT_EQ(left.things[0].name, "Dirk");
  const Combatant& taker = *value_of(after.find("2:Bo"));
  EXPECT_EQ(taker.sheet->things.back().name, "Spear (Standard)");
  EXPECT_EQ(taker.sheet->play.arc.total, 3);
  EXPECT_TRUE(taker.sheet->play.faults.empty());
  EXPECT_TRUE(mentions(failure_text(sharing_event(after, sharing)), "handed out already"));
}

TEST_F(Fights, AGiftThatWasSoldAndFoldedIsNotGivenAgain) {
  encounter.member("odo")->out = true;
  record(sharing_event(now(), {{{Spoils(now()).things.at(0).key, "1:Ann"}}}));
  const std::vector edits{value_of(parse_edit(R"(history+={"do": "lose", "item": "spear-standard"})")),
                          value_of(parse_edit("history.fold=0"))};
  party[0].file = value_of(apply_edits(value_of(game.open(party[0].file, {})), edits, false))->file();
  EXPECT_EQ(awards::arrived(party[0].file, gifts_to("1:Ann", encounter.log)), std::vector{true});
  hand_over();
  EXPECT_EQ(value_of(now().find("1:Ann"))->sheet->things.size(), 1U);
}

}  // namespace
}  // namespace muster::swords::encounter
