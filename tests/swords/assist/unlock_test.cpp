#include "swords/assist/repair/repairs.hpp"
#include "swords/assist/samples.hpp"

namespace muster::swords {
namespace {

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

TEST(Unlock, BuysNoRoomForAPacketThatWouldAddNothing) {
  EXPECT_EQ(
      ways(
          R"({"attributes": {"int": 1}, "pcp": {"skills": 4}, "packets": ["athlete", "athlete", "athlete", "athlete", "athlete"]})",
          "packets.athlete=6", {"packets", "athlete"}),
      Ways{});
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
