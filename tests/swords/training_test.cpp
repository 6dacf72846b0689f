// Skills, packets, schools and talents. Each figure is worked out from rules/swords.
#include "swords/player.hpp"

namespace muster::swords {
namespace {

TEST(Skills, PointsComeFromPcpAndIntelligence) {
  Player player{"pcp.race=6", "race=orredin", "pcp.skills=3", "attributes.int=4"};
  EXPECT_EQ(player.left("skills"), 12 + 4 * 2);
  player.set({"rules.options.skill_int=modified"});
  EXPECT_EQ(player.left("skills"), 12 + 6 * 2);
  player.set({"rules.edition=release-1.0"});
  EXPECT_EQ(player.left("skills"), 12 + 6);
}

TEST(Skills, PacketsStopAtFiveAndBoughtLevelsGoOnTop) {
  Player player{"pcp.skills=10", "packets.athlete=3", "skills.athletics=7", "skills.Knowledge (Heraldry)=2"};
  EXPECT_TRUE(
      includes(player.field("skills.athletics"), json(R"({"value": 7, "min": 5, "earnable": false})")));
  EXPECT_TRUE(includes(player.field("skills.climbing"), json(R"({"value": 3, "min": 3, "earnable": true})")));
  EXPECT_EQ(player.budget("skills").spent, 3 * 3 + 2 + 2);
  player.set({"packets.athlete=1"});
  EXPECT_TRUE(player.sheet_has(R"x({"skills": {"Athletics": 4, "Knowledge (Heraldry)": 2}})x"));
}

// Athlete gives Athletics 2, Climbing 1 and Swimming 1.
TEST(Packets, EachPolicyLimitsAStaticPacket) {
  Player player{"pcp.skills=10"};
  EXPECT_EQ(player.max("packets.athlete"), 5);
  player.set({"rules.options.packet_policy=pennywise"});
  EXPECT_EQ(player.max("packets.athlete"), 3);
  player.set({"rules.options.packet_policy=choosy"});
  EXPECT_EQ(player.max("packets.athlete"), 2);
}

// Soldier gives Drill 2, Tactics 1 and a pick. Two copies leave Drill at 4, and three at 6 unclamped.
TEST(Packets, EachPolicyLimitsADynamicPacket) {
  constexpr std::string_view copy = R"(packets+={"id": "soldier", "picks": ["Riding"]})";
  Player player{"pcp.skills=10", copy, copy, "rules.options.packet_policy=choosy"};
  EXPECT_EQ(player.max("packets.soldier"), 2);
  player.set({"rules.options.packet_policy=pennywise", copy});
  EXPECT_EQ(player.max("packets.soldier"), 3);
  player.set({"rules.options.packet_policy=lenient"});
  EXPECT_EQ(player.max("packets.soldier"), 4);
}

TEST(Packets, TheCombinedClampCountsBoughtLevelsButChangesNoLevel) {
  Player player{"pcp.skills=10", "rules.options.packet_policy=choosy", "packets.athlete=1",
                "skills.climbing=5"};
  EXPECT_EQ(player.max("packets.athlete"), 2);
  player.set({"rules.options.packet_clamp=combined"});
  EXPECT_EQ(player.max("packets.athlete"), 1);
  EXPECT_TRUE(includes(player.field("skills.climbing"), json(R"({"value": 5, "earnable": false})")));
}

TEST(Packets, ACopyThatThePolicyWouldRefuseIsOnlyAWarning) {
  const Player player{"pcp.skills=2", "attributes.int=3", "packets.athlete=5",
                      "rules.options.packet_policy=choosy"};
  EXPECT_EQ(player.errors("skills"), Texts{});
  EXPECT_EQ(player.warnings("skills"), Texts(3, "wasted packets.athlete"));
}

TEST(Packets, PicksBelongToEachCopy) {
  Player player{"packets.academic=1"};
  EXPECT_EQ(player.errors("skills"), Texts(3, "missing packets[0].picks"));
  EXPECT_TRUE(mentions(player.refusal(R"(packets[0].picks=["Law", "Law", "Riding"])"), "does not offer"));
  player.set({R"(packets[0].picks=["Law", " law ", "chymistry"])"});
  EXPECT_TRUE(player.sheet_has(R"x({"skills": {"Knowledge (Law)": 2, "Research": 1, "Chymistry": 1}})x"));
}

TEST(School, NeedsPointsAndItsFeeWithThePresentFeeRefunded) {
  Player player{"pcp.proficiencies=3", "pcp.wealth=3", "class_and_wealth=peasant"};
  EXPECT_EQ(player.enabled("school"), (Texts{"scrapper", "soldier", "officer", "unorthodox-fencer"}));
  player.set({"school=officer"});
  EXPECT_EQ(player.left("money"), 0);
  EXPECT_EQ(player.refusal("school=unorthodox-fencer"), "no failure");
  player.set({"school_level=2"});
  EXPECT_EQ(player.enabled("school"), (Texts{"scrapper", "soldier", "officer"}));
}

TEST(School, CanRefuseABane) {
  const Player player{"pcp.proficiencies=4", "banes.complete-monster=1"};
  EXPECT_TRUE(mentions(player.refusal("school=esoteric-school"), "Complete Monster"));
}

TEST(School, ProficienciesArePricedByVersionAndRace) {
  struct Price {
    std::string version;
    Amount human;
    Amount goblin;
  };
  for (const Price& three : std::vector<Price>{
           {"version-1", 3, 9}, {"version-2", 7, 9}, {"free-for-humans", 0, 9}, {"release", 0, 3}}) {
    Player player{"pcp.proficiencies=10", "rules.options.proficiency_cost=" + three.version,
                  "school=scrapper", R"(proficiencies={"bow": 1, "dagger": 1, "spear": 1})"};
    EXPECT_EQ(player.budget("proficiencies").spent, three.human) << three.version;
    player.set({"race=goblin"});
    EXPECT_EQ(player.budget("proficiencies").spent, three.goblin) << three.version;
  }
}

TEST(School, AHumansFirstProficiencyCostsOneUnderVersionTwo) {
  Player player{"pcp.proficiencies=2", "rules.options.proficiency_cost=version-2", "school=scrapper",
                "school_level=2", "proficiencies.bow=1"};
  EXPECT_EQ(player.left("proficiencies"), 0);
  EXPECT_EQ(player.max("proficiencies.dagger"), 0);
}

TEST(School, SlotsAreAHardLimitExceptInTheRelease) {
  Player player{"pcp.proficiencies=10", "school=scrapper",
                R"(proficiencies={"bow": 1, "dagger": 1, "spear": 1, "sling": 1})"};
  EXPECT_EQ(player.max("proficiencies.polearm"), 0);
  player.set({"rules.options.proficiency_cost=release", "proficiencies.polearm=1"});
  EXPECT_EQ(player.budget("proficiencies").spent, 2);
  player.set({"rules.options.proficiency_cost=version-1"});
  EXPECT_EQ(player.errors("proficiencies"), Texts{"too_many proficiencies"});
}

TEST(School, TheEditionsDifferInLevelsAndPool) {
  Player player{"pcp.proficiencies=3", "school=scrapper", "school_level=5"};
  EXPECT_EQ(player.left("proficiencies"), 6 - 6);
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 10}})"));
  player.set({"rules.edition=release-1.0"});
  EXPECT_EQ(player.left("proficiencies"), 6 - 4 - 1);
  EXPECT_EQ(player.min("school_level"), 1);
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 6}})"));
}

TEST(School, TakesItsLevelAndProficienciesWithIt) {
  Player player{"pcp.proficiencies=3", "school=soldier", "school_level=2", "proficiencies.bow=1",
                "school=none"};
  EXPECT_EQ(player.left("proficiencies"), 6);
  EXPECT_EQ(player.errors("proficiencies"), Texts{});
  player.force({"school_level=2"});
  EXPECT_EQ(player.errors("proficiencies"), Texts{"no_school school"});
}

TEST(Talents, NeedTheirRequirementsAndASlotAndMayBeFreeText) {
  Player player{"pcp.proficiencies=3", "school=scrapper", "school_level=3"};
  EXPECT_TRUE(mentions(player.refusal("talents+=fortitude"), "Endurance 5"));
  player.set({"attributes.end=5", "talents+=fortitude", "talents+=Left-handed feint"});
  EXPECT_TRUE(player.sheet_has(R"({"school": {"talents": ["Fortitude", "Left-handed feint"]}})"));
  EXPECT_NE(player.refusal("talents+=ironwall"), "no failure");
  EXPECT_NE(player.refusal("superior_manoeuvres+=feint"), "no failure");
  player.set({"school_level=4", "superior_manoeuvres+=feint", "school_level=2"});
  EXPECT_EQ(player.errors("proficiencies"), (Texts{"too_many talents", "too_many superior_manoeuvres"}));
}

}  // namespace
}  // namespace muster::swords
