#include <algorithm>

#include "swords/player.hpp"

namespace muster::swords {
namespace {

TEST(Files, EveryCaseComesOutRight) {
  const std::vector<Json> cases = project_lines("tests/cases/swords.jsonl");
  ASSERT_FALSE(cases.empty());
  for (const Json& entry : cases) {
    const Player player(*entry.find("character"));
    Json form = to_json(player.character().report());
    form.add("fields", to_json(player.character().fields())).add("sheet", player.character().sheet());
    EXPECT_TRUE(includes(form, *entry.find("expect"))) << *entry.find("about");
  }
}

TEST(Files, NamesCaseSpacesAndTypedNumbersReadAsCleanOnes) {
  const Player typed(json(R"x({"game": "swords", "race": " DWARF ", "power_level": "High Fantasy",
    "pcp": {"Race": "2", "Boons & Banes": 4.0}, "attributes": {"Strength": " 5 "}, "boons": ["Hale and Hearty"],
    "bought_skills": {"knowledge (Law)": "1"}, "social_class": "Slave/Exile"})x"));
  const Player clean(json(R"x({"game": "swords", "race": "dwarf", "power_level": "high",
    "pcp": {"race": 2, "boons_banes": 4}, "attributes": {"str": 5}, "boons": [{"id": "hale-and-hearty", "rank": 1}],
    "bought_skills": {"Knowledge (Law)": 1}, "social_class": "slave-exile"})x"));
  EXPECT_EQ(typed.character().file(), clean.character().file());
}

TEST(Files, UnknownIdsAndKeysAreReportedAndSurviveAnEdit) {
  const Json file =
      json(R"({"game": "swords", "race": "dwraf", "attributes": {"luck": 3}, "shcool": "soldier",
    "boons": [{"id": "bravee", "rank": 1, "colour": "red"}], "inventory": [{"id": "lasersword", "quantity": 2}]})");
  Player player(file);
  player.set({"attributes.str=2"});
  EXPECT_TRUE(includes(player.character().file(), file));
  EXPECT_EQ(player.errors("race"), Texts{"unknown_id race"});
  EXPECT_EQ(player.errors("attributes"), Texts{"unknown_id attributes.luck"});
  EXPECT_EQ(player.errors("inventory"), Texts{"unknown_id inventory[0]"});
  const Report report = player.character().report();
  EXPECT_TRUE(mentions(report.errors.front().message, R"(Did you mean "dwarf"?)"));
  EXPECT_EQ(std::ranges::count(report.warnings, "unknown_key", &Issue::code), 2);
}

}  // namespace
}  // namespace muster::swords
