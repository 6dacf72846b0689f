#include <gmock/gmock.h>

#include <algorithm>

#include "muster/muster.hpp"

namespace muster::v1 {
namespace {

using testing::HasSubstr;

Character recruit() { return *Engine().open(R"({"game": "swords", "name": "Ysolde", "race": "human"})"); }

template <class Row>
Row row_with(const std::vector<Row>& rows, std::string Row::* key, std::string_view wanted) {
  return rows.at(std::ranges::find(rows, wanted, key) - rows.begin());
}

TEST(Library, AnEditGivesAnotherCharacterThatOutlivesItsEngine) {
  const Character before = recruit();
  const Character after = *before.set("attributes.str", 5);
  EXPECT_EQ(row_with(before.report().budgets, &Budget::id, "attributes").left(), 22);
  EXPECT_EQ(row_with(after.report().budgets, &Budget::id, "attributes").left(), 18);
  EXPECT_EQ(after.set("name", "a=[1]")->name(), "a=[1]");
  EXPECT_EQ(Engine().open(*after.file())->sheet(SheetFormat::json), after.sheet(SheetFormat::json));
}

TEST(Library, TheFormHasEachLimitWithItsReason) {
  const Form form = recruit().form();
  const NumberField strength = row_with(form.numbers, &NumberField::name, "attributes.str");
  EXPECT_EQ(std::tuple(strength.value, strength.min, strength.max), std::tuple(1, 1, 8));
  EXPECT_THAT(strength.reason, HasSubstr("8"));
  const ChoiceField race = row_with(form.choices, &ChoiceField::name, "race");
  EXPECT_THAT(race.chosen, testing::ElementsAre("human"));
  const Option dwarf = row_with(race.options, &Option::id, "dwarf");
  EXPECT_FALSE(dwarf.enabled);
  EXPECT_THAT(recruit().set("race", "dwarf").error().message, HasSubstr(dwarf.reason));
}

TEST(Library, ErrorsHaveTheirKindAndPlace) {
  const Engine engine;
  EXPECT_EQ(engine.open("{").error().kind, Error::Kind::unreadable);
  EXPECT_EQ(engine.open(std::string(2'000'000, ' ')).error().kind, Error::Kind::too_large);
  EXPECT_THAT(engine.open(R"({"game": "swords"})", R"({"edition": "9"})").error().message,
              HasSubstr("house rules: edition"));
  EXPECT_EQ(recruit().edit({"attributes.str=2", "attributes.agi=9"}).error().kind, Error::Kind::refused);
  EXPECT_EQ(recruit().edit({"no equals sign"}).error().kind, Error::Kind::unreadable);
  EXPECT_THAT(recruit().set("name", "\xFF").error().message, HasSubstr("UTF-8"));
}

TEST(Library, HouseRulesReplaceTheCharactersOwn) {
  const Report report = Engine().open(R"({"game": "swords"})", R"({"power_level": "epic"})")->report();
  EXPECT_EQ(row_with(report.budgets, &Budget::id, "pcp").total, 26);
  EXPECT_FALSE(report.valid());
  EXPECT_EQ(row_with(report.errors, &Issue::section, "race").field, "race");
}

TEST(Library, OpensArenaToo) {
  const Character hrolf =
      *Engine().open(R"({"game": "arena", "name": "Hrolf", "class": "warrior", "race": "nord",
      "gender": "male", "dice": "original", "state": 314159265, "bonus": {"end": 14}})");
  EXPECT_EQ(hrolf.game(), "arena");
  EXPECT_TRUE(hrolf.report().valid());
  EXPECT_THAT(hrolf.sheet(SheetFormat::markdown), testing::StartsWith("# Hrolf"));
  EXPECT_THAT(hrolf.sheet(SheetFormat::html), HasSubstr("<h1>Hrolf"));
}

}  // namespace
}  // namespace muster::v1
