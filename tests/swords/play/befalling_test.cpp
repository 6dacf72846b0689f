#include <gtest/gtest.h>

#include "core/merge.hpp"
#include "swords/player.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view given_wound =
    R"(history+={"do": "wound", "id": "w", "wound": {"location": "chest", "level": 2, "pain": 6, "bleed": 3}})";

Player struck() {
  Player player{"condition.fatigue=4"};
  player.set({given_wound});
  return player;
}

TEST(Befalling, AWoundInTheJournalHurtsUntilThePlayerOrAnEntryEndsIt) {
  Player player = struck();
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 6, "total_bleed": 3}})"));
  player.set({"condition.prone=true"});
  EXPECT_EQ(player.character().file().find("condition")->find("wounds"), nullptr);
  player.set({"condition.wounds.w.staunched=true"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 6, "total_bleed": 0}})"));
  player.set({R"(history+={"do": "heal", "id": "h", "heals": "w"})", "condition.prone=false"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 0}})"));
  player.set({"history.h=null"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 6, "total_bleed": 0}})"));
  player.set({"condition.wounds.w=null"});
  EXPECT_TRUE(Player(player.character().file()).sheet_has(R"({"condition": {"total_pain": 0}})"));
}

TEST(Befalling, AWoundThatOneDeviceHealsStaysHealed) {
  const Json base = struck().character().file();
  Player phone(base), laptop(base);
  phone.set({"condition.wounds.w=null"});
  laptop.set({"condition.fatigue=9"});
  const Merged merged =
      value_of(test_game().merge(base, laptop.character().file(), phone.character().file(), {}));
  EXPECT_TRUE(merged.clashes.empty());
  EXPECT_TRUE(Player(merged.file).sheet_has(R"({"condition": {"total_pain": 0, "fatigue": 9}})"));
}

TEST(Befalling, ARestEndsTheFatigueBeforeItAndNoneAfter) {
  Player player = struck();
  player.set({R"(history+={"do": "rest"})"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"fatigue": 0}})"));
  player.set({"condition.fatigue+=2"});
  EXPECT_TRUE(
      Player(player.character().file()).sheet_has(R"({"condition": {"fatigue": 2, "total_pain": 6}})"));
}

}  // namespace
}  // namespace muster::swords
