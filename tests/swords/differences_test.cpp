#include <algorithm>

#include "swords/player.hpp"

namespace muster::swords {
namespace {

Differences between(std::string_view before, std::string_view after) {
  return differences(Player(json(before)).character(), Player(json(after)).character());
}

TEST(Differences, AnItemIsNotTakenForTheAttributeOfItsName) {
  EXPECT_EQ(choice_sentences(
                between(R"({"attributes": {"hlt": 3}, "inventory": [{"name": "Health", "price": "0"}]})",
                        R"({"attributes": {"hlt": 3}})")),
            Texts{"Drop Health"});
}

TEST(Differences, ARowThatIsOnlyRenamedIsTheSameChoice) {
  const Texts told =
      choice_sentences(between(R"({"race": "dwarf", "bought_skills": {"riding": 2}})", R"({"race": "dwarf",
      "bought_skills": {"riding": 2},
      "rules": {"tables": {"races": {"dwarf": {"name": "Duergar"}}, "skills": {"riding": {"name": "Horsemanship"}}}}})"));
  ASSERT_FALSE(told.empty());
  for (const std::string& sentence : told) EXPECT_TRUE(mentions(sentence, "house rule"));
}

TEST(Differences, TellWhatAChoiceDoesToTheSheet) {
  // Carry is Strength + Endurance, and the first level above 1 costs 1 point.
  const Differences found = between(R"({"race": "human"})", R"({"race": "human", "attributes": {"str": 2}})");
  EXPECT_EQ(choice_sentences(found), Texts{"Raise Strength from 1 to 2"});
  const auto line = [&](std::string_view id) {
    const auto match =
        std::ranges::find(found, id, [](const Difference& one) { return std::string_view(one.line().id); });
    return match == found.end() ? "unsaid" : say("{} to {}", shown(match->before), shown(match->after));
  };
  EXPECT_EQ(line("sheet.derived.car"), "2 to 3");
  EXPECT_EQ(line("budgets.attributes"), "22 to 21");
  EXPECT_EQ(line("sheet.attributes.str"), "unsaid");
}

TEST(Differences, ShowDamageWithItsBonus) {
  // The bonus is half of Strength.
  const auto armed = [](int strength) {
    return R"({"inventory": [{"name": "Pick", "price": "1 cp", "kind": "melee",
        "swing": {"tn": 7, "damage": 1, "type": "piercing"}}], "attributes": {"str": )" +
           std::to_string(strength) + "}}";
  };
  const std::vector<std::string> effects = effect_sentences(between(armed(2), armed(6)));
  EXPECT_EQ(std::ranges::count(effects, "Pick, swing: 7 (2p) → 7 (4p)"), 1)
      << testing::PrintToString(effects);
}

TEST(Differences, TellWhatAWoundDoes) {
  // Grit is half of Willpower, so 2 of the 6 pain are not felt.
  const std::vector<std::string> effects =
      effect_sentences(between(R"({"attributes": {"wil": 4}})", R"({"attributes": {"wil": 4},
      "condition": {"wounds": [{"location": "chest", "level": 2, "type": "cutting", "pain": 6}]}})"));
  EXPECT_EQ(std::ranges::count(effects, "Pain felt: none → 4"), 1) << testing::PrintToString(effects);
}

TEST(Differences, ReachTheDetailsOfAnEntry) {
  EXPECT_EQ(
      choice_sentences(between(
          R"({"assets": ["minor"], "inventory": [{"name": "Rope", "price": "1 sp"}], "biography": {"age": "24"}})",
          R"({"assets": [{"size": "minor", "liquidated": true}], "biography": {"age": "25"},
                    "inventory": [{"name": "Rope", "price": "2 sp", "quantity": 2, "carry": "stored"}]})")),
      (Texts{"Liquidate a minor asset", "Raise Rope from 1 to 2",
             R"(Change the price of Rope from "1 sp" to "2 sp")", "Mark Rope as stored",
             R"(Change the age from "24" to "25")"}));
}

TEST(Differences, NoKeyOfTheFileChangesUnsaid) {
  const Player whole(json(R"({"name": "Y", "power_level": "high", "pcp": {"race": 2}, "race": "human",
      "rules": {"edition": "release-1.0"}, "attributes": {"str": 2}, "boons": ["brave"], "banes": ["fat"],
      "packets": ["athlete"], "bought_skills": {"riding": 1}, "social_class": "freeman", "wealth": "peasant",
      "class_boons": ["literate"], "assets": ["minor"], "inventory": ["longsword"], "school": "soldier",
      "school_bonus": "x", "school_level": 3, "proficiencies": {"dagger": 1}, "talents": ["accuracy"],
      "superior_manoeuvres": ["Feint"], "mastery_manoeuvres": ["Mine"], "biography": {"age": "9"},
      "arcs": {"saga": "Home"}, "comments": ["Hello"]})"));
  EXPECT_TRUE(differences(whole.character(), whole.character()).empty());
  const Json file = whole.character().file();
  for (const auto& [key, value] : *file.as_object()) {
    if (key == "format" || key == "game") continue;
    Json less = file;
    less.erase(key);
    EXPECT_FALSE(choice_sentences(differences(whole.character(), Player(less).character())).empty()) << key;
  }
}

}  // namespace
}  // namespace muster::swords
