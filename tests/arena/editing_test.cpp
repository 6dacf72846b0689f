#include "arena/arena_testing.hpp"

namespace muster::arena {
namespace {

/// Rolls 61 Endurance and 11 bonus points, with 38 health.
std::unique_ptr<Character> warrior(std::string_view changes = "{}", const Json& house_rules = {}) {
  Json file =
      json(R"({"game": "arena", "name": "Hrolf", "class": "warrior", "race": "nord", "state": 314159265})");
  merge_patch(file, json(changes));
  return value_of(game().open(file, house_rules));
}

Result<std::unique_ptr<Character>> after(const Character& character, std::string_view edit) {
  return character.edited(value_of(parse_edit(edit)), false);
}

std::vector<std::string> faults(const Character& character) {
  const Report report = character.report();
  std::vector<std::string> codes;
  for (const auto* issues : {&report.errors, &report.warnings}) {
    for (const Issue& issue : *issues) codes.push_back(say("{} {}", issue.section, issue.code));
  }
  return codes;
}

TEST(ArenaForm, NamesEachFault) {
  const std::map<std::string, std::vector<std::string>> expected{
      {R"({"bonus": {"end": 11}})", {}},
      {R"({"bonus": {"end": 10}})", {"bonus underspent"}},
      {R"({"bonus": {"end": 12}})", {"bonus overspent"}},
      {R"({"bonus": {"end": 12, "luc": -1}})", {"bonus below_minimum"}},
      {R"({"bonus": {"end": 11, "wit": 1}})", {"bonus unknown_id"}},
      {R"({"bonus": {"end": 11}, "name": " "})", {"name missing"}},
      {R"({"bonus": {"end": 11}, "name": "Ééééééééééééééééé8"})", {}},
      {R"({"bonus": {"end": 11}, "name": "Hro\u0301lf the Very Big"})", {}},
      {R"({"bonus": {"end": 11}, "name": "Hrolf the Very Tall"})", {"name too_long"}},
      {R"({"bonus": {"end": 11}, "portrait": 10})", {"portrait above_maximum"}},
      {R"({"class": "paladin"})", {"class unknown_id"}},
      {R"({"race": null})", {"race missing"}}};
  for (const auto& [changes, codes] : expected) EXPECT_EQ(faults(*warrior(changes)), codes) << changes;
}

TEST(ArenaForm, RefusesDiceThatCannotBeReplayed) {
  for (const auto& [rest, cause] :
       std::map<std::string, std::string>{{R"("rerolls": 0)", "state: is missing"},
                                          {R"("state": 0)", "multiple of 65,536"},
                                          {R"("state": 1073741824)", "multiple of 65,536"},
                                          {R"("state": 4294967297)", "4,294,967,295"},
                                          {R"("state": 1, "rerolls": 10001)", "rerolls"}})
    EXPECT_TRUE(mentions(failure_text(game().open(json(R"({"race": "nord", )" + rest + "}"), {})), cause));
}

TEST(ArenaForm, ShowsBothHealthsWhilePointsAreSpent) {
  const auto tougher = value_of(after(*warrior(), "bonus.Endurance=11"));
  EXPECT_TRUE(includes(tougher->details(), json(R"({"health": {"shown": 38, "final": 39}})")));
}

TEST(ArenaEdits, KeepWithinThePoints) {
  const auto spent = warrior(R"({"bonus": {"end": 8}})");
  EXPECT_TRUE(value_of(after(*spent, "bonus.str+=3"))->report().valid());
  EXPECT_TRUE(mentions(failure_text(after(*spent, "bonus.str=4")), "The roll gave 11 bonus points"));
  EXPECT_TRUE(mentions(failure_text(after(*spent, "bonus.str-=1")), "can only raise"));
  EXPECT_TRUE(mentions(failure_text(after(*spent, "race=nrod")), "\"nord\""));
}

TEST(ArenaEdits, NewDiceReturnThePoints) {
  const auto spent = warrior(R"({"bonus": {"end": 8}})");
  for (const std::string_view edit : {"rerolls+=1", "state=12345", "dice=original"})
    EXPECT_EQ(*value_of(after(*spent, edit))->file().find("bonus"), Json::object()) << edit;
  EXPECT_EQ(*value_of(after(*spent, "portrait=4"))->file().find("bonus"), json(R"({"end": 8})"));
}

TEST(ArenaHouseRules, FixTheDiceAndLimitRerolls) {
  const Json house = json(R"({"game": "arena", "dice": "documented", "max_rerolls": 1})");
  const auto rerolled = value_of(after(*warrior("{}", house), "rerolls+=1"));
  EXPECT_TRUE(mentions(failure_text(after(*rerolled, "rerolls+=1")), "allow 1 reroll"));
  EXPECT_TRUE(mentions(failure_text(after(*rerolled, "dice=original")), "ask for documented dice"));
  EXPECT_EQ(faults(*warrior(R"({"dice": "original", "rerolls": 2})", house)),
            (std::vector<std::string>{"dice locked", "dice above_maximum", "bonus underspent"}));
}

}  // namespace
}  // namespace muster::arena
