#include "swords/assist/fix.hpp"

#include "swords/assist/samples.hpp"

namespace muster::swords {
namespace {

std::vector<Repair> repairs_of(std::string_view file) {
  return value_of(fix(swords_character(json(file))->build()));
}

TEST(Fix, EndsInLegalCharactersAndLeavesLegalOnesAlone) {
  Amount illegal = 0;
  for (Amount seed = 0; seed < sample_count(150); ++seed) {
    const auto character = wild_character(seed);
    SCOPED_TRACE(testing::Message() << seed << ' ' << character->file());
    const Result<std::vector<Repair>> repairs = fix(character->build());
    ASSERT_TRUE(repairs) << failure_text(repairs);
    ASSERT_EQ(repairs->empty(), character->report().valid());
    illegal += repairs->empty() ? 0 : 1;
    EXPECT_LE(repairs->size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(*repairs, {}, &Repair::points));
    for (const Repair& repair : *repairs) {
      const auto saved = swords_character(character->with(repair.choices)->file());
      EXPECT_EQ(error_texts(*saved), Texts{});
      EXPECT_EQ(saved->build().power_level.id, character->build().power_level.id);
      EXPECT_FALSE(repair.changes.empty());
    }
  }
  EXPECT_GT(illegal, sample_count(100));
}

TEST(Fix, ChangesNothingElseWhenMovingPcpIsEnough) {
  for (Amount seed = 0; seed < sample_count(60); ++seed) {
    SCOPED_TRACE(seed);
    Random random(static_cast<std::uint64_t>(seed));
    const auto whole = npc(random_rules(random), {.seed = std::to_string(seed)});
    Choices choices = whole->build().choices;
    for (std::size_t at = 0; at <= category::proficiencies.index; ++at)
      choices.pcp[at] = random.between(0, 8);
    for (Repair& repair : value_of(fix(whole->with(choices)->build()))) {
      EXPECT_EQ(repair.points, 0);
      for (std::size_t at = 0; at <= category::proficiencies.index; ++at)
        repair.choices.pcp[at] = whole->build().pcp({at});
      EXPECT_EQ(whole->with(repair.choices)->file(), whole->file());
    }
  }
}

TEST(Fix, SaysWhichPcpMove) {
  // 23 points of attributes need 2 PCP, and only Skills has one to spare.
  const std::vector<Repair> repairs =
      repairs_of(R"({"race": "human", "power_level": "low", "social_class": "high-freeman",
      "pcp": {"boons_banes": 4, "skills": 2, "wealth": 5}, "attributes": {"str": 8, "agi": 8, "end": 8, "hlt": 3}})");
  ASSERT_EQ(repairs.size(), 1U);
  EXPECT_EQ(repairs[0].changes, Texts{"Move 1 PCP from Skills to Attributes"});
}

TEST(Fix, PutsTheSmallestLossFirst) {
  // The same, but Skills needs its 11 points: a level of an attribute is 1 point, and a PCP of Skills 3.
  const std::vector<Repair> repairs =
      repairs_of(R"({"race": "human", "power_level": "low", "social_class": "high-freeman",
      "pcp": {"boons_banes": 4, "skills": 2, "wealth": 5}, "attributes": {"str": 8, "agi": 7, "end": 7, "hlt": 5},
      "bought_skills": {"riding": 11}})");
  ASSERT_EQ(repairs.size(), 3U);
  EXPECT_EQ(repairs[0].changes, Texts{"Lower Strength from 8 to 7"});
  EXPECT_EQ(repairs[0].points, 1);
  EXPECT_EQ(repairs[1].changes, (Texts{"Move 1 PCP from Skills to Attributes",
                                       "Lower the bought levels of Riding from 11 to 8"}));
  EXPECT_EQ(repairs[1].points, 3);
}

TEST(Fix, OffersEitherOfTwoThatExcludeEachOther) {
  const std::vector<Repair> repairs =
      repairs_of(R"({"race": "human", "pcp": {"boons_banes": 4}, "banes": ["fat", "skinny"]})");
  ASSERT_EQ(repairs.size(), 2U);
  EXPECT_EQ(repairs[0].changes, Texts{"Drop the bane Skinny"});
  EXPECT_EQ(repairs[1].changes, Texts{"Drop the bane Fat"});
}

TEST(Fix, CorrectsSlipsAndDropsWhatNamesNothing) {
  const auto character = swords_character(json(R"({"race": "dwraf", "pcp": {"race": 2, "boons_banes": 5},
      "attributes": {"strenght": 4}, "boons": ["bravee", "flying"], "inventory": ["lightsaber"], "mood": "dour"})"));
  const Json fixed = character->with(value_of(fix(character->build())).front().choices)->file();
  EXPECT_TRUE(includes(
      fixed, json(R"({"race": "dwarf", "attributes": {"str": 4}, "boons": [{"id": "brave", "rank": 1}],
                                       "inventory": [], "mood": "dour"})")));
}

TEST(Fix, SaysWhyTheHouseRulesAllowNoCharacter) {
  const auto character =
      swords_character(json(R"({"rules": {"tables": {"power_levels": {"medium": {"pcp": 5}}}}})"));
  const std::string reason = failure_text(fix(character->build()));
  EXPECT_TRUE(mentions(reason, "no legal character"));
  EXPECT_TRUE(mentions(reason, "The categories hold 6 PCP, and Medium gives 5"));
}

TEST(Fix, WorksWhereHouseRulesRemoveWholeTables) {
  for (const std::string table : {"items", "packets", "talents", "schools", "roles", "peoples"}) {
    SCOPED_TRACE(table);
    const Json tables = Json().add(table, Json());
    const auto character = swords_character(Json().add("rules", Json().add("tables", tables)));
    EXPECT_EQ(error_texts(*character->with(value_of(fix(character->build())).front().choices)), Texts{});
  }
}

/// The changes of each way to unlock an edit that the form refuses.
std::vector<Texts> ways(std::string_view file, std::string_view edit, FieldName field) {
  const auto before = swords_character(json(file));
  EXPECT_FALSE(before->edited(value_of(parse_edit(edit)), false));
  const auto forced = value_of(before->edited(value_of(parse_edit(edit)), true));
  std::vector<Texts> all;
  for (const Repair& way :
       unlock(before->build(), dynamic_cast<const SwordsCharacter&>(*forced).build(), field))
    all.push_back(way.changes);
  return all;
}

using Ways = std::vector<Texts>;

TEST(Unlock, LeavesWhatWasWrongBefore) {
  EXPECT_EQ(ways("{}", "race=dwarf", {"race"}), Ways{{"Add 1 PCP to Race"}});
  EXPECT_EQ(ways("{}", "boons.natural-born-killer=3", {"boons", "natural-born-killer"}),
            Ways{{"Add 4 PCP to Boons & Banes"}});
}

TEST(Unlock, RaisesThePowerLevelOnlyWhereItMust) {
  EXPECT_EQ(ways("{}", "race=star-vampire", {"race"}),
            (Ways{{"Change the power level from Medium to Epic Fantasy", "Add 7 PCP to Race"}}));
  EXPECT_EQ(ways(R"({"rules": {"power_level": "medium"}})", "race=star-vampire", {"race"}), Ways{});
}

TEST(Unlock, MeetsRequirementsThatAreNotPoints) {
  EXPECT_EQ(ways(R"({"banes": ["fat"]})", "banes.skinny=1", {"banes", "skinny"}),
            Ways{{"Drop the bane Fat"}});
  EXPECT_EQ(ways(R"({"race": "human"})", "talents+=fortitude", {"talents", "fortitude"}),
            (Ways{{"Add 1 PCP to School & Proficiencies", "Raise Endurance from 1 to 5",
                   "Choose the school Scrapper", "Raise the school level from 0 to 1"}}));
  EXPECT_EQ(ways("{}", "inventory.longsword=1", {"inventory", "longsword"}),
            (Ways{{"Add 1 PCP to Social Class & Wealth", "Change the class from Slave/Exile to Peasant",
                   "Change the wealth from Slave/Exile to Peasant"}}));
}

TEST(Unlock, KeepsTheChoiceAndALegalCharacterLegal) {
  Amount unlocked = 0;
  for (Amount seed = 0; seed < sample_count(120); ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const auto before = npc(random_rules(random), {.seed = std::to_string(seed)});
    const Fields fields = before->fields();
    const std::string group =
        random.pick(Texts{"pcp", "attributes", "skills", "school_level", "proficiencies", "assets"});
    std::vector<NumberField> numbers = fields.numbers;
    std::erase_if(numbers, [&](const NumberField& field) { return field.name.group != group; });
    const NumberField& field = random.pick(numbers);
    SCOPED_TRACE(testing::Message() << seed << ' ' << field.name.text());
    const auto forced = value_of(before->edited({field.name.text(), field.max + 1}, true));
    for (const Repair& way :
         unlock(before->build(), dynamic_cast<const SwordsCharacter&>(*forced).build(), field.name)) {
      const auto after = before->with(way.choices);
      EXPECT_EQ(error_texts(*after), Texts{});
      EXPECT_EQ(after->fields().number(field.name)->value, field.max + 1);
      ++unlocked;
    }
  }
  EXPECT_GT(unlocked, sample_count(80));
}

}  // namespace
}  // namespace muster::swords
