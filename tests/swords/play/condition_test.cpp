#include <cmath>

#include "swords/character.hpp"
#include "swords/combat/dice.hpp"
#include "swords/player.hpp"
#include "swords/present/play_json.hpp"

namespace muster::swords {
namespace {

/// Combat pool 15, Grit 4, Health 4, Endurance 4, Mobility 7, Carry 9, and a spear of weight 4 in hand.
Player spearman(std::initializer_list<std::string_view> edits = {}) {
  Player player(json(project_file("tests/cases/sergeant.json")));
  player.set(edits);
  return player;
}

constexpr std::string_view cut_thigh =
    R"(condition.wounds+={"location": "thigh", "side": "left", "level": 2, "type": "cutting", "stun": 1, "pain": 7, "bleed": 5})";
constexpr std::string_view same_cut =
    R"(condition.wounds+={"location": "Thigh", "side": "right", "level": 2, "type": "cutting"})";

TEST(Condition, WoundsAreStaunchedTreatedAndHealed) {
  Player player = spearman({cut_thigh});
  EXPECT_TRUE(player.sheet_has(
      R"({"condition": {"total_pain": 7, "felt_pain": 3, "total_bleed": 5, "cp": 15, "cp_after_pain": 12}})"));
  player.set({"condition.wounds[0].staunched=true"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 7, "total_bleed": 0}})"));
  player.set({"condition.wounds[0].treated=true"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 3, "cp_after_pain": 15}})"));
  player.set({"condition.wounds[0]=null"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 0, "wounds": []}})"));
}

TEST(Condition, ARepeatedWoundReopensUnlessItIsSeparate) {
  Player player = spearman(
      {cut_thigh, "condition.wounds[0].treated=true",
       R"(condition.wounds+={"location": "thigh", "side": "left", "level": 2, "stun": "total", "pain": 2, "bleed": 6})"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 7, "total_bleed": 6}})"));
  player.set(
      {R"(condition.wounds+={"location": "thigh", "side": "left", "level": 2, "pain": "total", "separate": true})"});
  EXPECT_TRUE(
      player.sheet_has(R"({"condition": {"total_bleed": 12, "pain_is_total": true, "cp_after_pain": 0}})"));
}

TEST(Condition, FiguresComeFromHouseRulesOrFromLastTime) {
  Player player = spearman();
  EXPECT_TRUE(mentions(player.refusal(same_cut), "from your book"));
  EXPECT_TRUE(
      mentions(player.refusal(R"(condition.wounds+={"location": "thig", "pain": 1})"), "Did you mean"));
  player.set({cut_thigh, "condition.wounds[0].pain=8", "condition.wounds[0]=null", same_cut});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 8, "total_bleed": 5}})"));
  player.set({"condition.wounds=null",
              R"(rules.tables.wounds.w={"location": "thigh", "level": 2, "pain": 3, "bleed": 1})", same_cut});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"total_pain": 3, "total_bleed": 1}})"));
}

TEST(Condition, FatigueGoesByTheHealthThatIsLeftAndAddsToLoad) {
  Player player = spearman({"condition.fatigue=9"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"fatigue_level": 0, "next_fatigue": 10, "rest": 4}})"));
  player.set({"condition.health_lost+=1",
              R"(history+={"do": "gain", "item": {"name": "Anvil", "weight": 15}, "paid": 0})"});
  EXPECT_TRUE(player.sheet_has(
      R"({"condition": {"fatigue_level": 1, "cp": 12, "mob": 2, "skill_penalty": 3, "rest": 2}})"));
  player.set({"condition.prone=true", "condition.carry.anvil=dropped", "condition.fatigue-=20"});
  EXPECT_TRUE(player.sheet_has(R"({"condition": {"fatigue": 0, "cp": 7, "mob": 7}})"));
}

TEST(Condition, AnEffectCountsAtRestWhateverItsWords) {
  // Endurance is 4, and a rest without a load takes all of it off the fatigue.
  const auto rests = [](const std::string& keys, Amount rest) {
    Player player = spearman();
    const std::string rule =
        R"(rules.tables.banes.winded={"name": "Winded", "costs": [1], "effects": [{"on": "end", "add": [-3], )" +
        keys + "}]}";
    player.set({rule, R"(history+={"do": "advance", "field": "banes.winded"})"});
    return player.sheet_has(R"({"attributes": {"end": 4}, "condition": {"rest": )" + std::to_string(rest) +
                            "}}");
  };
  EXPECT_TRUE(rests(R"("when": "on stairs")", 4));
  EXPECT_TRUE(rests(R"("at_rest": true)", 1));
  EXPECT_TRUE(rests(R"("when": "when catching breath", "at_rest": true)", 1));
  // As house rules were stored before the key.
  EXPECT_TRUE(rests(R"("when": "against fatigue")", 1));
}

TEST(Condition, AChangeOfGripLeavesCreationAlone) {
  const Json created = spearman().character().file();
  Player player = spearman({"condition.carry.Spear (Standard)=carried"});
  EXPECT_TRUE(player.sheet_has(R"({"encumbrance": {"weight": 7.5}})"));
  EXPECT_EQ(*player.character().file().find("inventory"), *created.find("inventory"));
  EXPECT_TRUE(mentions(player.refusal("condition.carry.longbow=held"), "You have no"));
  player.set({"condition.carry.spear-standard=held"});
  EXPECT_EQ(player.character().file(), created);
}

TEST(Condition, ASpearGoesIntoOneHandBesideAShieldAndAThirdThingIsWarnedOf) {
  Player player = spearman({"condition.carry.wooden-targe=held"});
  const Json gear = gear_json(dynamic_cast<const SwordsCharacter&>(player.character()).play());
  const Json& spear = gear.find("stacks")->as_array()->front();
  EXPECT_TRUE(includes(spear, json(R"({"place": "one-handed"})")));
  EXPECT_TRUE(
      includes(spear.find("rolls")->as_array()->front(), json(R"({"tn": 9, "damage": "2 cutting"})")));
  EXPECT_TRUE(
      mentions(player.refusal("condition.carry.spear-standard=held"), "You are holding Wooden Targe."));
  player.set({"condition.carry.ballock-dagger=held"});
  EXPECT_EQ(player.warnings("inventory"), Texts{"too_many_held inventory"});
}

TEST(Condition, ANumberThatReadsTwoWaysIsRefused) {
  for (const std::string_view edit :
       {R"(condition.fatigue+="1.000")", R"(history+={"do": "money", "amount": "-1.000 gp"})",
        R"(condition.wounds+={"location": "face", "pain": "1.000"})"})
    EXPECT_TRUE(mentions(spearman().refusal(edit), "1.000"));
}

TEST(Condition, ATalentThatAlwaysGoesWithAWeaponIsInItsRoll) {
  Player player = spearman({R"(history+={"do": "gain", "item": "javelin-light"})"});
  const auto rolls_of = [&](std::size_t stack) {
    const Json gear = gear_json(dynamic_cast<const SwordsCharacter&>(player.character()).play());
    const Json::Array& stacks = *gear.find("stacks")->as_array();
    return *stacks[std::min(stack, stacks.size() - 1)].find("rolls")->as_array();
  };
  const Json::Array plain = rolls_of(0);
  EXPECT_TRUE(includes(plain[1], json(R"({"name": "Thrust", "pool": 15, "damage": "5 piercing"})")));
  player.force({R"(talents+={"id": "the-basics", "choice": "spear"})", "talents+=the-second-step",
                "talents+=ordo-dracul"});
  EXPECT_TRUE(includes(rolls_of(0)[1], json(R"({"pool": 17, "damage": "6 piercing"})")));
  EXPECT_EQ(*rolls_of(0)[0].find("damage"), *plain[0].find("damage"));
  EXPECT_TRUE(includes(rolls_of(1)[0], json(R"({"pool": 15})")));
  EXPECT_TRUE(includes(rolls_of(99).back(), json(R"({"name": "Throw", "spends": "itself"})")));
}

TEST(Condition, PainBelowZeroIsRefused) {
  EXPECT_TRUE(mentions(spearman().refusal(R"(condition.wounds+={"location": "face", "pain": -1})"), "pain"));
}

TEST(Dice, ChancesAreThoseOfCountingEveryThrow) {
  for (Amount target = 2; target <= 10; ++target) {
    std::array<int, 5> at_least{};
    for (int thrown = 0; thrown < 10'000; ++thrown) {
      std::size_t hits = 0;
      for (int place = 1; place < 10'000; place *= 10) hits += thrown / place % 10 + 1 >= target ? 1 : 0;
      for (std::size_t need = 0; need <= hits; ++need) ++at_least[need];
    }
    for (std::size_t need = 0; need < at_least.size(); ++need)
      EXPECT_EQ(chance({4, target, static_cast<Amount>(need)}), at_least[need] / 10'000.0);
  }
  EXPECT_EQ(chance({4, 7, 5}), 0);
  EXPECT_NEAR(chance({40, 10, 1}), 1 - std::pow(0.9, 40), 1e-12);
  EXPECT_NEAR(chance({999, 6, 500}), 0.5, 1e-12);
}

}  // namespace
}  // namespace muster::swords
