#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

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

TEST(Library, TellsWhatDiffers) {
  const Character before = recruit();
  const std::vector<Difference> found = *before.differences(*before.set("attributes.str", 5));
  EXPECT_EQ(found.at(0).text, "Raise Strength from 1 to 5");
  const Difference carry = row_with(found, &Difference::id, "sheet.derived.car");
  EXPECT_EQ(std::tuple(carry.is_effect, carry.before, carry.after), std::tuple(true, "2", "6"));
  EXPECT_THAT(before.differences(*Engine().roll_arena({})).error().message, HasSubstr("different games"));
  EXPECT_EQ(Engine().rule_differences("", R"({"tables": {"races": {"goblin": null}}})")->at(0).id,
            "tables.races.goblin");
}

TEST(Library, PlansRepairsAndFinishes) {
  const Character dwarf = *Engine().open(R"({"game": "swords", "race": "dwarf", "pcp": {"boons_banes": 4}})");
  ASSERT_FALSE(dwarf.report().valid());
  const Proposal repair = dwarf.repairs()->at(0);
  EXPECT_EQ(std::tuple(repair.points, repair.differences.at(0).text), std::tuple(0, "Add 1 PCP to Race"));
  EXPECT_TRUE(repair.character.repairs()->empty());
  EXPECT_EQ(row_with(dwarf.plan()->character.form().numbers, &NumberField::name, "pcp.race").value, 2);

  const Report finished = repair.character.finish("1", "soldier")->character.report();
  EXPECT_TRUE(finished.valid());
  EXPECT_EQ(row_with(finished.budgets, &Budget::id, "pcp").left(), 0);
  EXPECT_THAT(dwarf.finish("1", "soldeir").error().message, HasSubstr("Did you mean"));
  EXPECT_THAT(dwarf.finish("\xFF").error().message, HasSubstr("UTF-8"));
}

TEST(Library, MakesNpcs) {
  const NpcRequest request{.seed = "gate", .role = "soldier", .race = "dwarf"};
  const Character first = *Engine().npc(request);
  EXPECT_TRUE(first.report().valid());
  EXPECT_THAT(row_with(first.form().choices, &ChoiceField::name, "race").chosen,
              testing::ElementsAre("dwarf"));
  EXPECT_EQ(*Engine().npc(request)->file(), *first.file());
  EXPECT_NE(*Engine().npc(request, 1)->file(), *first.file());
  EXPECT_THAT(Engine().npc({.house_rules = "{"}).error().message, HasSubstr("house rules"));
}

TEST(Library, PlaysOn) {
  const Character awarded = *recruit().award(10, "Saved the mill");
  const Character stronger = *awarded.advance("attributes.str", 6);
  EXPECT_EQ(row_with(stronger.report().budgets, &Budget::id, "arc").left(), 4);
  EXPECT_EQ(row_with(*awarded.differences(stronger), &Difference::id, "sheet.attributes.str").after, "2");
  EXPECT_EQ(stronger.advance("attributes.str", 6).error().kind, Error::Kind::refused);

  const Character hurt = *recruit().edit(
      {R"(condition.wounds+={"location": "chest", "level": 2, "type": "cutting", "stun": 1, "pain": 6, "bleed": 5})"});
  const Condition condition = hurt.condition().value();
  EXPECT_EQ(std::tuple(condition.total_pain, condition.total_bleed), std::tuple(6, 5));
  EXPECT_FALSE(Engine().roll_arena({})->condition());
}

TEST(Library, RollsAPoolOfDice) {
  const DiceRoll roll = *Engine().roll_dice({.pool = 3, .target_number = 6, .need = 2}, "1");
  // Each die succeeds half the time: 4 of the 8 ways have two or three successes.
  EXPECT_DOUBLE_EQ(roll.probability, 0.5);
  ASSERT_EQ(roll.rolled.size(), 3U);
  EXPECT_EQ(roll.successes, std::ranges::count_if(roll.rolled, [](std::int64_t die) { return die >= 6; }));
  EXPECT_EQ(Engine().roll_dice({.target_number = 11}, "1").error().kind, Error::Kind::unreadable);
}

Character swordsman() {
  return *Engine().open(R"({"game": "swords", "race": "human", "attributes": {"str": 4, "end": 4},
    "pcp": {"wealth": 4}, "social_class": "freeman", "inventory": ["arming-sword-chivalric"]})");
}

TEST(Library, GivesTheOddsOfABlow) {
  const Character one = swordsman();
  const BlowOdds odds = *one.blow(one, {.zone = "thrust-chest", .dice = 3, .defence_dice = 0});
  // Against no defence, it misses only if all three dice fall short of the sword's 7.
  EXPECT_NEAR(odds.hit, 1 - 0.6 * 0.6 * 0.6, 1e-12);
  ASSERT_EQ(odds.levels.size(), 5U);
  EXPECT_GT(odds.wound, 0);
  EXPECT_NEAR(std::accumulate(odds.levels.begin(), odds.levels.end(), 0.0), odds.wound, 1e-12);
  EXPECT_EQ(odds.blow.weapon, "Arming Sword (Chivalric)");
  EXPECT_EQ(one.blow(one, odds.blow)->levels, odds.levels);

  EXPECT_THAT(one.blow(one, {.weapon = "Pike"}).error().message, HasSubstr("Pike"));
  EXPECT_EQ(one.blow(one, {.dice = -1}).error().kind, Error::Kind::unreadable);
  EXPECT_THAT(one.blow(*Engine().open(R"({"game": "arena"})")).error().message, HasSubstr("Song of Swords"));
}

TEST(Library, ProposesAKitThatProtects) {
  const Character bare = swordsman();
  const Character dressed = bare.kit()->character;
  const BlowRequest cut{.zone = "swing-torso", .dice = 8, .defence_dice = 0};
  EXPECT_LT(bare.blow(dressed, cut)->wound, bare.blow(bare, cut)->wound);
  EXPECT_GE(row_with(dressed.report().budgets, &Budget::id, "money").left(), 0);
  EXPECT_THAT(Engine().open(R"({"game": "arena"})")->kit().error().message, HasSubstr("Song of Swords"));
}

TEST(Library, RollsArenaAndKnowsTheOdds) {
  const Engine engine;
  // roll(20) is four five-sided dice.
  const auto odds = *engine.arena_odds(20);
  EXPECT_EQ(std::tuple(odds.begin()->first, odds.begin()->second.fraction, odds.size()),
            std::tuple(4, "1/625", 17U));
  EXPECT_FALSE(engine.arena_odds(0));
  const Chance both =
      *engine.arena_chance({.race = "nord", .gender = "male", .at_least = {{"str", 70}, {"end", 65}}});
  EXPECT_EQ(std::tuple(both.dice, both.by_dice.at(1).dice, both.by_dice.at(1).fraction),
            std::tuple("documented", "original", "79177031/161243136"));
  EXPECT_EQ(odds.at(4).by_dice.at(1).fraction, engine.arena_odds(20, "original")->at(4).fraction);

  ArenaRequest request{
      .seed = "7", .name = "Hrolf", .character_class = "Knight", .race = "nord", .gender = "male"};
  EXPECT_EQ(engine.arena_chance(request)->probability, 1);
  request.at_least = {{"str", 70}};
  EXPECT_LT(engine.arena_chance(request)->probability, 1);
  const Character hrolf = *engine.roll_arena(request);
  EXPECT_TRUE(hrolf.report().valid());
  EXPECT_GE(hrolf.arena_roll().value().attributes.at("str") +
                row_with(hrolf.form().numbers, &NumberField::name, "bonus.str").value,
            70);
  EXPECT_FALSE(recruit().arena_roll());

  request.at_least = {{"str", 100}};
  EXPECT_EQ(engine.roll_arena(request).error().kind, Error::Kind::refused);
  EXPECT_THAT(engine.roll_arena({.race = "nrod"}).error().message, HasSubstr(R"(Did you mean "nord")"));
}

}  // namespace
}  // namespace muster::v1
