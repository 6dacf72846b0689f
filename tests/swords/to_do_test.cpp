// Legal is one thing and finished another. Each figure is worked out from rules/swords.
#include "swords/player.hpp"

namespace muster::swords {
namespace {

Texts to_do_in(const Player& player, std::string_view section) {
  Texts found;
  for (const Issue& issue : player.character().report().to_do) {
    if (issue.section == section) found.push_back(say("{} {}", issue.code, issue.field));
  }
  return found;
}

TEST(ToDo, ABlankCharacterHasThingsToDoAndNoMistake) {
  const Report report = Player(json(R"({"game": "swords"})")).character().report();
  ASSERT_EQ(report.errors.size(), 2U);
  for (const Issue& error : report.errors)
    EXPECT_EQ(std::ranges::count(report.to_do, error), 1) << error.message;
}

TEST(ToDo, ADebtOfBanesBecomesAMistakeOnceABoonIsBought) {
  Player player{"pcp.boons_banes=3"};
  EXPECT_EQ(to_do_in(player, "boons_banes"), Texts{"overspent "});
  player.force({"boons.brave=1"});
  EXPECT_EQ(to_do_in(player, "boons_banes"), Texts{});
  EXPECT_FALSE(player.character().report().valid());
}

TEST(ToDo, EveryAttributeAtOneIsLegalButNotFinished) {
  const Report report = Player{"pcp.boons_banes=4"}.character().report();
  EXPECT_TRUE(report.valid());
  EXPECT_FALSE(report.finished());
}

TEST(ToDo, ProficiencyPointsAndSlotsAreListedUntilTheyAreUsed) {
  Player player{"pcp.proficiencies=4"};
  EXPECT_EQ(to_do_in(player, "proficiencies"), Texts{"open school"});
  player.set({"school=scrapper"});
  EXPECT_EQ(to_do_in(player, "proficiencies").front(), "open school_level");
  player.set({say("school_level={}", player.max("school_level"))});
  const Texts open = to_do_in(player, "proficiencies");
  EXPECT_EQ(std::ranges::count(open, "open school_level"), 0);
  EXPECT_EQ(std::ranges::count(open, "open talents"), 1);
  for (int own = 0; player.refusal("talents+=Another") == "no failure"; ++own)
    player.set({say("talents+=Knack {}", own)});
  EXPECT_EQ(std::ranges::count(to_do_in(player, "proficiencies"), "open talents"), 0);
}

TEST(ToDo, WealthPointsAreListedWhileTheyPayForAnAsset) {
  Player player{"pcp.wealth=4", "class_and_wealth=freeman", "class_boons+=literate",
                "class_boons+=hale-and-hearty"};
  EXPECT_EQ(to_do_in(player, "wealth"), Texts{"open assets"});
  player.set({say("assets.minor={}", player.max("assets.minor"))});
  EXPECT_EQ(to_do_in(player, "wealth"), Texts{});
}

TEST(ToDo, TheClassThatThePcpPayForIsOfferedAndNotClaimed) {
  const auto wealth = [](const Player& player) {
    return *player.character().details().find("pcp")->find("wealth");
  };
  Player player{"pcp.wealth=3"};
  EXPECT_EQ(*wealth(player).find("now"), Json("Slave/Exile, with 10 sp"));
  EXPECT_EQ(*wealth(player).find("offer"),
            json(R"({"class_and_wealth": "poor-freeman", "text": "Poor Freeman, with 15 gp"})"));
  player.set({"class_and_wealth=poor-freeman"});
  EXPECT_EQ(*wealth(player).find("now"), Json("Poor Freeman, with 15 gp"));
  EXPECT_EQ(wealth(player).find("offer"), nullptr);
}

}  // namespace
}  // namespace muster::swords
