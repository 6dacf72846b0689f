#include "core/json_write.hpp"
#include "swords/player.hpp"

namespace muster::swords {
namespace {

Player freeman_who_reads() {
  return {"pcp.wealth=4", "pcp.boons_banes=6", "class_and_wealth=freeman", "class_boons+=literate"};
}

/// Describes the first instance as a screen does: with the edits and the path that the details give.
void describe_boon(Player& player, std::string_view id, const std::string& detail) {
  const Json owned_perk = *player.character().details().find("boons")->find(id);
  for (const Json& edit : *owned_perk.find("write_out")->as_array())
    player.set({"boons+=" + to_line(*edit.find("value"))});
  player.set(
      {*owned_perk.find("instances")->as_array()->front().find("path")->as_string() + ".detail=" + detail});
}

Amount value_of(const Player& player, std::string_view field) {
  return *player.field(field).find("value")->as_integer();
}

TEST(FreeBoons, OneThatWasDescribedIsNotChargedForOnceItIsGivenUp) {
  Player player = freeman_who_reads();
  describe_boon(player, "literate", "Runes");
  EXPECT_EQ(value_of(player, "boons.literate"), 1);
  EXPECT_EQ(player.budget("boons_banes").spent, 0);
  player.set({"class_boons-=literate"});
  EXPECT_EQ(value_of(player, "boons.literate"), 0);
  EXPECT_EQ(player.budget("boons_banes").spent, 0);
  EXPECT_EQ(player.errors("boons_banes"), Texts{});
}

TEST(FreeBoons, WhatWasWrittenComesBackWithTheGiftOrWithBuyingIt) {
  for (const std::string_view way : {"class_boons+=literate", "boons.literate=1"}) {
    Player player = freeman_who_reads();
    describe_boon(player, "literate", "Runes");
    player.set({"class_boons-=literate", way});
    EXPECT_EQ(value_of(player, "boons.literate"), 1) << way;
    EXPECT_EQ(player.budget("boons_banes").spent, way == "boons.literate=1" ? 1 : 0) << way;
    EXPECT_NE(to_line(player.character().sheet()).find("Runes"), std::string::npos) << way;
  }
}

TEST(FreeBoons, WhatWasBoughtBesideTheGiftStaysAtItsOwnPrice) {
  Player player = freeman_who_reads();
  player.set({"boons.literate=3"});
  EXPECT_EQ(player.budget("boons_banes").spent, 2);
  player.set({"class_boons-=literate"});
  EXPECT_EQ(value_of(player, "boons.literate"), 2);
  EXPECT_EQ(player.budget("boons_banes").spent, 2);
}

TEST(FreeBoons, OneThatWasBoughtBeforeItWasFreeIsStillBoughtAfterwards) {
  Player player{"pcp.wealth=4", "pcp.boons_banes=6", "class_and_wealth=freeman", "boons.literate=1"};
  player.set({"class_boons+=literate"});
  EXPECT_EQ(player.budget("boons_banes").spent, 0);
  player.set({"class_boons-=literate"});
  EXPECT_EQ(player.budget("boons_banes").spent, 1);
}

}  // namespace
}  // namespace muster::swords
