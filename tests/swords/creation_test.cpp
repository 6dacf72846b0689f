// Creation points, race, attributes, boons and banes. Each figure is worked out from rules/swords.
#include "swords/player.hpp"

namespace muster::swords {
namespace {

TEST(Pcp, ACategoryStopsAtThePoolOrTheCapWhicheverIsLower) {
  Player player{"power_level=low"};
  EXPECT_EQ(player.left("pcp"), 14 - 6);
  EXPECT_EQ(player.max("pcp.skills"), 5);
  player.set({"pcp.attributes=5", "pcp.wealth=4"});
  EXPECT_EQ(player.max("pcp.skills"), 2);
  EXPECT_EQ(player.min("pcp.skills"), 1);
  EXPECT_EQ(player.warnings("pcp"), Texts{"unspent"});
}

TEST(Pcp, ALowerPowerLevelChangesNoChoiceAndAllowsStepsBack) {
  Player player{"pcp.attributes=10", "pcp.skills=5", "power_level=low"};
  EXPECT_EQ(player.left("pcp"), 14 - 19);
  EXPECT_EQ(player.errors("pcp"), (Texts{"above_maximum pcp.attributes", "overspent"}));
  EXPECT_EQ(player.max("pcp.race"), 1);
  EXPECT_EQ(player.refusal("pcp.attributes=9"), "no failure");
  EXPECT_NE(player.refusal("pcp.skills=6"), "no failure");
}

TEST(Race, ALockedRaceNamesThePcpThatUnlockIt) {
  Player player{"pcp.race=1"};
  EXPECT_EQ(player.enabled("race"), (Texts{"human", "goblin"}));
  EXPECT_EQ(player.refusal("race=dwarf"), "race: Dwarf needs 2 PCP in Race; you have 1.");
  EXPECT_TRUE(mentions(player.refusal("race=orredin"), "needs 6 PCP"));
  player.set({"pcp.race=2", "race=Dwarf", "pcp.race=1"});
  EXPECT_EQ(player.errors("race"), Texts{"locked race"});
}

TEST(Race, IsRequired) { EXPECT_EQ(Player{"race=none"}.errors("race"), Texts{"missing race"}); }

TEST(Race, GivesFreeBoonsAndForbidsBanes) {
  Player player{"pcp.race=8", "race=orredin"};
  EXPECT_EQ(player.min("boons.beautiful"), 1);
  player.set({"boons.beautiful=2"});
  EXPECT_EQ(player.budget("boons_banes").spent, 6 - 3);
  player.set({"banes.fat=1", "race=dessian-silver-guard"});
  EXPECT_EQ(player.max("banes.skinny"), 0);
  EXPECT_EQ(player.errors("boons_banes").front(), "forbidden banes.fat");
}

TEST(Attributes, APenaltyRaisesTheMinimum) {
  Player player{"pcp.race=6", "race=orredin"};
  EXPECT_EQ(player.min("attributes.hlt"), 3);
  EXPECT_EQ(player.min("attributes.wil"), 1);
  EXPECT_EQ(player.errors("attributes"),
            (Texts{"below_minimum attributes.str", "below_minimum attributes.hlt"}));
  player.set({"attributes.str=2", "attributes.hlt=3"});
  EXPECT_EQ(player.errors("attributes"), Texts{});
  EXPECT_TRUE(player.sheet_has(R"({"attributes": {"str": 1, "hlt": 1, "wil": 3, "int": 3}})"));
}

TEST(Attributes, UnspentPointsAreNoWarningOnceAllAreAtEight) {
  Player player{R"(rules.tables.categories.attributes.by_pcp=[60,60,60,60,60,60,60,60,60,60])",
                R"(attributes={"str":8,"agi":8,"end":8,"hlt":8,"wil":8,"wit":8,"int":8,"per":7})"};
  EXPECT_EQ(player.warnings("attributes"), Texts{"unspent"});
  player.set({"attributes.per=8"});
  EXPECT_EQ(player.left("attributes"), 60 - 8 * 7);
  EXPECT_EQ(player.warnings("attributes"), Texts{});
}

TEST(Attributes, DerivedValuesFollowRaceThenBoonsBanesAndSchool) {
  const Player player{"pcp.race=2",
                      "race=dwarf",
                      "pcp.boons_banes=6",
                      "pcp.proficiencies=3",
                      R"(attributes={"str":5,"agi":4,"end":3,"wil":5,"wit":3,"per":2})",
                      "boons.robust=1",
                      "boons.true-grit=1",
                      "banes.skinny=1",
                      "school=soldier",
                      "school_level=2"};
  EXPECT_TRUE(player.sheet_has(
      R"({"derived": {"adr": 3, "mob": 5, "car": 9, "cha": 5, "tou": 6, "sdb": 2, "grit": 5, "cp": 9}})"));
}

TEST(Boons, CanBeChosenBeforeTheBanesThatPayForThem) {
  Player player{"pcp.boons_banes=4"};
  EXPECT_EQ(player.max("boons.natural-born-killer"), 2);
  player.set({"boons.natural-born-killer=2"});
  EXPECT_EQ(player.errors("boons_banes"), Texts{"overspent"});
  EXPECT_EQ(player.max("boons.literate"), 15 - 12);
  player.set({"banes.enemies=2", "banes.oath=1"});
  EXPECT_EQ(player.errors("boons_banes"), Texts{});
}

TEST(Boons, AClassPickIsADiscountThatAddsToTheRaces) {
  Player player{"pcp.race=4", "race=burdinadin", "pcp.wealth=7", "class_and_wealth=landed-noble",
                "class_boons+=literate"};
  EXPECT_EQ(player.min("boons.literate"), 1 + 2);
  EXPECT_EQ(player.warnings("wealth"), Texts{"unused_pick class_boons"});
  player.set({"class_boons+=contacts", "boons.contacts=3"});
  EXPECT_EQ(player.budget("boons_banes").spent, 6 - 4);
  EXPECT_TRUE(mentions(player.refusal("class_boons+=famous"), "one too many"));
  EXPECT_TRUE(mentions(player.refusal("class_boons+=contacts"), "picked twice"));
  EXPECT_TRUE(mentions(player.refusal("class_boons+=brave"), "does not offer Brave"));
}

TEST(Boons, RepeatsArePricedEachAndLanguagesByTheExtra) {
  Player player{"pcp.boons_banes=8", R"(boons+={"id": "allies", "rank": 2, "detail": "The abbot"})",
                R"(boons+={"id": "allies", "detail": "The miller"})"};
  EXPECT_EQ(player.budget("boons_banes").spent, 5 + 1);
  player.set({"boons.languages=2", R"(boons+={"id": "languages", "detail": "Zellish"})"});
  EXPECT_EQ(player.budget("boons_banes").spent, 6 + 2 + 1);
  player.set({R"(boons+={"id": "impressive-voice", "detail": "Soothing"})"});
  EXPECT_TRUE(
      mentions(player.refusal(R"(boons+={"id": "impressive-voice", "detail": "soothing"})"), "twice"));
}

TEST(Banes, ExcludeBothWaysRound) {
  Player player{"pcp.boons_banes=4", "banes.poor=1"};
  EXPECT_TRUE(mentions(player.refusal("boons.rich=1"), "Rich cannot be taken with Poor"));
  player.force({"boons.rich=1"});
  EXPECT_EQ(player.errors("boons_banes").size(), 1);
  EXPECT_TRUE(mentions(player.errors("boons_banes").front(), "excluded"));
}

TEST(Banes, PastTheCapAreSubtractedOrIgnoredByOption) {
  Player player{"pcp.boons_banes=3", "banes.blind=1", "banes.hothead=1"};
  EXPECT_EQ(player.left("boons_banes"), -5 + 20 - 3);
  EXPECT_EQ(player.warnings("boons_banes"), (Texts{"excess_banes", "unspent"}));
  player.set({"rules.options.excess_banes=ignore"});
  EXPECT_EQ(player.left("boons_banes"), -5 + 20);
}

TEST(Banes, DirePastPaysOutsideTheCapAndItsBanesEarnNothing) {
  const Player player{"pcp.boons_banes=4", "banes.enemies=3", "banes.dire-past=1",
                      R"(banes+={"id": "one-eyed", "earns": false})"};
  EXPECT_EQ(player.left("boons_banes"), 15 + 10);
  EXPECT_TRUE(player.sheet_has(R"({"modifiers": {"mp": -2}})"));
}

TEST(Banes, PoorEarnsLessBelowItsWealthLevel) {
  Player player{"pcp.boons_banes=4", "pcp.wealth=4", "banes.poor=3"};
  EXPECT_EQ(player.left("boons_banes"), 8 * 1 / 4);
  player.set({"class_and_wealth=freeman"});
  EXPECT_EQ(player.left("boons_banes"), 8);
  EXPECT_EQ(player.left("money"), 0);
}

}  // namespace
}  // namespace muster::swords
