// Armour, load, effects and sums. Each figure is worked out from the tables in rules/swords.
#include "swords/player.hpp"

namespace muster::swords {
namespace {

/// Every attribute is 4, so Carry is 8, Mobility 6 and Adroitness 4.
Player with(std::string_view keys) {
  Json file = json(R"({"game": "swords", "race": "human", "attributes":
      {"str": 4, "agi": 4, "end": 4, "hlt": 4, "wil": 4, "wit": 4, "int": 4, "per": 4}})");
  merge_patch(file, json(keys));
  return Player(file);
}

TEST(Armour, LayerIsSettledForEachDamageType) {
  // Mail is 6/4/3 with Layer 1, and quilting 2/3/4.
  EXPECT_TRUE(with(R"({"inventory": ["mail-shirt", "quilted-coat"]})").sheet_has(R"({"armour": {
      "chest": {"cutting": 6, "piercing": 4, "bludgeoning": 5, "exceptions": {"missile": {"piercing": 7}}}}})"));
  EXPECT_TRUE(with(R"({"inventory": ["mail-shirt"]})").sheet_has(R"({"armour": {"chest": {"cutting": 6}}})"));
}

TEST(Armour, LayerCanHoldInSomePlacesOrWithOnePiece) {
  EXPECT_TRUE(with(R"({"inventory": ["plackart", "cuirass"]})").sheet_has(R"({"armour": {
      "chest": {"cutting": 8}, "belly": {"cutting": 10}, "side": {"cutting": 10}}})"));
  EXPECT_TRUE(with(R"({"inventory": ["great-helm", "skullcap"]})").sheet_has(R"({"armour": {
      "upper-head": {"layer": {"cutting": 1}}, "face": {"layer": {"cutting": 0}}}})"));
  EXPECT_TRUE(with(R"({"inventory": ["kettle-helm", "skullcap"]})")
                  .sheet_has(R"({"armour": {"upper-head": {"layer": {"cutting": 0}}}})"));
}

TEST(Armour, DependsOnTheAttack) {
  EXPECT_TRUE(with(R"({"inventory": ["spaulders", "kettle-helm"]})").sheet_has(R"({"armour": {
      "shoulder": {"cutting": 8, "thrust": {"cutting": 4}}, "upper-arm": {"cutting": 4, "thrust": {"cutting": 4}},
      "lower-head": {"cutting": 4, "exceptions": {"upward-swing": {"cutting": 0}}}}})"));
  EXPECT_TRUE(
      with(R"({"inventory": ["besagews", "stechhelm"]})").sheet_has(R"({"perception_penalty": 3, "armour": {
      "shoulder": {"cutting": 0, "thrust": {"cutting": 8}}, "face": {"cutting": 14}, "upper-head": {"cutting": 10}}})"));
}

TEST(Armour, OneOfAPairCoversItsOwnSide) {
  EXPECT_TRUE(with(R"({"inventory": [{"id": "mail-gloves", "side": "left"}]})").sheet_has(R"({"armour": {
      "hand": {"cutting": 6, "left": {"cutting": 6}, "right": {"cutting": 0}}}})"));
  EXPECT_TRUE(with(R"({"inventory": [{"id": "stechhelm", "carry": "carried"}]})")
                  .sheet_has(R"({"perception_penalty": 0, "armour": {"face": {"cutting": 0}}})"));
}

TEST(Load, TwoHandsHoldFreeOfWeight) {
  constexpr std::string_view maul =
      R"({"name": "Maul", "price": 0, "weight": 3, "hands": 2, "kind": "melee", "carry": "held"})";
  const Player two = with(say(R"({"inventory": [{}, {}]})", maul, maul));
  EXPECT_TRUE(two.sheet_has(R"({"encumbrance": {"weight": 3.0}})"));
  EXPECT_EQ(two.warnings("inventory"), Texts{"too_many_held inventory"});

  const Player spearman = with(R"({"inventory": [{"id": "wooden-targe", "carry": "held"},
      {"name": "Spear", "price": 0, "weight": 3, "hands": 2, "kind": "melee", "one_handed": {}, "carry": "held"}]})");
  EXPECT_TRUE(spearman.sheet_has(R"({"encumbrance": {"weight": 0.0}})"));
  EXPECT_EQ(spearman.warnings("inventory"), Texts{});
}

TEST(Load, AMountTakesWhatItCanAndTheRestIsCarried) {
  const Player player = with(R"({"inventory": [{"name": "Mule", "price": 0, "weight": 100, "carries": 20},
      {"name": "Ore", "price": 0, "weight": 5, "quantity": 6, "carry": "loaded"}]})");
  EXPECT_TRUE(
      player.sheet_has(R"({"encumbrance": {"weight": 10.0, "level": 1, "loaded": 30.0, "capacity": 20.0}})"));
  EXPECT_EQ(player.warnings("inventory"), Texts{"overloaded_mounts inventory"});
}

TEST(Effects, HeavyArmourTalentsRaiseCarryOnlyAgainstEncumbrance) {
  Player player =
      with(R"({"inventory": [{"name": "Anvil", "price": 0, "weight": 11}], "talents": ["eager-minnow"]})");
  EXPECT_TRUE(player.sheet_has(R"({"encumbrance": {"carry": 10, "level": 1}})"));
  player.force({"talents+=tireless-lobster"});
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"car": 8}, "encumbrance": {"carry": 12, "level": 0}})"));
}

TEST(Effects, ACrippledLegHalvesMobilityBeforeAnythingIsAdded) {
  EXPECT_TRUE(with(R"({"banes": ["fat", {"id": "crippled-limb-appendage", "detail": "Left leg"},
      {"id": "crippled-limb-appendage", "detail": "right leg"}]})")
                  .sheet_has(R"({"derived": {"mob": 1}})"));
  EXPECT_TRUE(with(R"({"banes": [{"id": "crippled-limb-appendage", "detail": "left arm"}]})")
                  .sheet_has(R"({"derived": {"mob": 6}})"));
}

TEST(Effects, ConditionsStandBesideTheirFigure) {
  const Player player =
      with(R"({"banes": [{"id": "craven", "rank": 2}], "boons": ["direction-sense"], "talents": [
      {"id": "the-basics", "choice": "Longsword"}, {"id": "the-basics", "choice": "Pugio"}, "the-second-step"]})");
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 4}, "skill_bonuses": {"Navigation": 4}, "conditions":
      {"cp": ["-4 without the upper hand", "+2 with Longsword", "+1 with Pugio"]}})"));
}

TEST(Effects, WeaponsHaveTheDamageBonusAndTalents) {
  // A longbow does a flat 5 at range 25; a ballock dagger swings at -1. The damage bonus is 2.
  const Json sheet = with(R"({"inventory": ["longbow", "ballock-dagger"],
      "talents": ["practice-every-day", "practiced-archer", "hysterical-yeoman-laughter"]})")
                         .character()
                         .sheet();
  const Json::Array& weapons = *sheet.find("weapons")->as_array();
  EXPECT_TRUE(includes(weapons.at(0), json(R"x({"damage": {"shot": "7 (8p)", "range": 30}})x")));
  EXPECT_TRUE(includes(weapons.at(1), json(R"x({"damage": {"swing": "7 (1c)"}})x")));
}

TEST(Sums, NameEveryPart) {
  EXPECT_TRUE(with(R"({"school": "soldier", "school_level": 3, "boons": ["true-grit"], "race": "dwarf"})")
                  .sheet_has(R"({"derived": {"grit": 5, "cp": 11}, "sums": {
      "grit": "half of Willpower = 2, Soldier 2, True Grit 1", "cp": "Adroitness 4, school level 3, training 4",
      "end": "bought 4, Dwarf 2"}})"));
  EXPECT_TRUE(
      with(R"({"banes": [{"id": "sheltered", "rank": 3}]})")
          .sheet_has(R"({"sums": {"grit": "half of Willpower = 2, Sheltered -3, but never below 0"}})"));
}

TEST(Talents, OneThatAsksForAChoiceWarnsUntilItHasOne) {
  EXPECT_EQ(with(R"({"talents": ["good-form"]})").warnings("proficiencies"), Texts{"missing_detail talents"});
  const Player named = with(R"({"talents": [{"id": "Good Form", "choice": "Feint"}]})");
  EXPECT_EQ(named.warnings("proficiencies"), Texts{});
  EXPECT_TRUE(
      includes(named.character().file(), json(R"({"talents": [{"id": "good-form", "choice": "Feint"}]})")));
}

std::string advice(std::string_view keys) {
  for (const Issue& error : with(keys).character().report().errors) {
    if (error.section == "boons_banes") return error.message;
  }
  return "no error";
}

TEST(Banes, AdviceIsOnlyWhatRaisesTheScore) {
  // At 3 PCP the category gives -5 and banes can earn 20; at 4 it gives 0, and they can earn 15.
  EXPECT_EQ(
      advice(R"({"pcp": {"boons_banes": 3}, "banes": ["blind", {"id": "wanted", "rank": 3}, "hothead"]})"),
      "Boons and banes are 3 points short. You can drop banes worth 3 points.");
  EXPECT_EQ(advice(R"({"pcp": {"boons_banes": 4}, "boons": ["robust"], "banes": ["blind", "haemophilia"]})")
                .find("PCP"),
            std::string::npos);
  EXPECT_EQ(
      advice(R"({"pcp": {"boons_banes": 3}})"),
      "Boons and banes are 5 points short. You can take banes worth 5 points or add PCP to Boons & Banes.");
}

}  // namespace
}  // namespace muster::swords
