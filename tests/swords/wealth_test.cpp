// Class, wealth, assets and shopping. Each figure is worked out from rules/swords.
#include <array>
#include <cmath>

#include "swords/player.hpp"

namespace muster::swords {
namespace {

constexpr Amount silver = 12;
constexpr Amount gold = 20 * silver;

constexpr std::array<std::string_view, 10> classes{
    "slave-exile", "peasant",      "poor-freeman", "freeman", "high-freeman",
    "minor-noble", "landed-noble", "high-noble",   "royalty", "high-royalty"};

/// As the spec writes it, with indices from 0.
int total_pcp_required(int social_class, int wealth) {
  return social_class != wealth ? static_cast<int>(std::ceil(((social_class + 1) + (wealth + 1)) / 2.0)) + 2
                                : social_class + 1;
}

void expect_agreement(int social_class, int wealth, int pcp) {
  Json file = json(R"({"game": "swords", "power_level": "awesome"})");
  file.add("social_class", classes[social_class])
      .add("wealth", classes[wealth])
      .slot("pcp")
      .add("wealth", pcp);
  const Player player(file);
  const int required = total_pcp_required(social_class, wealth);
  EXPECT_EQ(player.budget("class").spent, required) << file;
  EXPECT_EQ(player.errors("wealth").empty(), pcp >= required) << file;
  EXPECT_EQ(player.warnings("wealth").front() == "unspent", pcp > required) << file;

  const Fields fields = player.character().fields();
  const auto enabled = [&](std::string_view field, int option) {
    return fields.choice({field})->option(classes[option])->enabled();
  };
  for (int option = 0; option < 10; ++option) {
    EXPECT_EQ(enabled("social_class", option), total_pcp_required(option, wealth) <= pcp) << file;
    EXPECT_EQ(enabled("wealth", option), total_pcp_required(social_class, option) <= pcp) << file;
    EXPECT_EQ(enabled("class_and_wealth", option), option < pcp) << file;
  }
}

TEST(Wealth, AllThousandCombinationsAgreeWithTheSpec) {
  for (int social_class = 0; social_class < 10; ++social_class) {
    for (int wealth = 0; wealth < 10; ++wealth) {
      for (int pcp = 1; pcp <= 10; ++pcp) expect_agreement(social_class, wealth, pcp);
    }
  }
}

TEST(Wealth, RichAndPoorScaleTheMoney) {
  Player player{"pcp.wealth=7", "class_and_wealth=landed-noble", "boons.rich=2"};
  EXPECT_EQ(player.left("money"), 225 * gold);
  player.set({"boons.rich=0", "banes.poor=1"});
  EXPECT_EQ(player.left("money"), 75 * gold);
  EXPECT_EQ(player.left("wealth_points"), 3);
}

TEST(Assets, ArePaidInWealthPointsOrBoughtAtHalfAgainTheirValue) {
  Player player{"pcp.wealth=5", "class_and_wealth=high-freeman"};
  EXPECT_EQ(player.max("assets.minor"), 2);
  EXPECT_EQ(player.max("assets.major"), 0);
  EXPECT_EQ(player.max("bought_assets.minor"), 40 / 9);
  player.set({"assets.moderate=1", "bought_assets.major=1"});
  EXPECT_EQ(player.left("wealth_points"), 0);
  EXPECT_EQ(player.left("money"), (40 - 27) * gold);
  EXPECT_EQ(player.min("assets.major"), 1);
  player.set({"assets[0].liquidated=true", "assets[1].liquidated=true"});
  EXPECT_EQ(player.budget("money").total, (40 + 12 + 18) * gold);
}

TEST(Assets, AnEstateIsListedAndCostsNoWealthPoints) {
  const Player player{R"(boons+={"id": "estate", "detail": "Long Acre"})"};
  EXPECT_EQ(player.budget("wealth_points").spent, 0);
  EXPECT_TRUE(
      player.sheet_has(R"({"assets": [{"name": "Long Acre", "kind": "Estate", "wealth_points": 2}]})"));
}

TEST(Shop, AnItemsMaxIsWhatIsOwnedPlusWhatIsLeftPaysFor) {
  Player player{"inventory.ballock-dagger=4"};
  EXPECT_EQ(player.max("inventory.ballock-dagger"), 10 * silver / 5);
  player.set({R"(inventory+={"name": "Rope", "price": "1 sp 6 cp", "weight": 1, "quantity": 2})"});
  EXPECT_EQ(player.left("money"), 10 * silver - Amount{4} * 5 - Amount{2} * 18);
  EXPECT_EQ(player.max("inventory.longbow"), 1);
  EXPECT_TRUE(mentions(player.refusal("inventory.mail-shirt=1"), "1 gp"));
}

TEST(Shop, AnItemWithNoKnownPriceNeedsOneFromThePlayer) {
  Player player{"name=Test"};
  player.force({"inventory.massive-godenak=1"});
  EXPECT_EQ(player.errors("inventory").size(), 1);
  player.set({"inventory.massive-godenak.price=3 sp"});
  EXPECT_EQ(player.errors("inventory"), Texts{});
  EXPECT_EQ(player.left("money"), 7 * silver);
}

TEST(Shop, OnlyWhatIsWornCountsAsArmour) {
  Player player{"pcp.wealth=2", "class_and_wealth=peasant", "inventory.mail-shirt=1",
                "inventory.quilted-coat=1"};
  EXPECT_TRUE(player.sheet_has(R"({"armour": {"chest": {"cutting": 6, "piercing": 4, "bludgeoning": 5},
                                              "knee": {"cutting": 2}, "face": {"cutting": 0}}})"));
  player.set({"inventory.mail-shirt.carry=carried"});
  EXPECT_TRUE(player.sheet_has(R"({"armour": {"chest": {"cutting": 2, "piercing": 3, "bludgeoning": 4}}})"));
}

TEST(Shop, EachMultipleOfCarryIsALevelOfEncumbrance) {
  Player player{R"(attributes={"str": 3, "agi": 6, "end": 3, "wit": 4})",
                R"(inventory+={"name": "Sack", "price": 0, "weight": 0.5, "quantity": 11})"};
  EXPECT_TRUE(player.sheet_has(R"({"encumbrance": {"level": 0, "cp": 5, "mob": 6}})"));
  player.set({"inventory.Sack=24"});
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 5}, "encumbrance": {"level": 2, "cp": 3, "mob": 2}})"));
  player.set({"inventory.Sack.carry=stored"});
  EXPECT_TRUE(player.sheet_has(R"({"encumbrance": {"level": 0}})"));
}

}  // namespace
}  // namespace muster::swords
