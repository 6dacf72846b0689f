#include "swords/assist/repair/repairs.hpp"

#include "core/assistant.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/samples.hpp"
#include "swords/editing/changes.hpp"

namespace muster::swords {
namespace {

std::vector<Repair> repairs_of(std::string_view file) {
  return value_of(find_repairs(swords_character(json(file))->build()));
}

TEST(Fix, EndsInLegalCharactersAndLeavesLegalOnesAlone) {
  Amount illegal = 0;
  for (Amount seed = 0; seed < sample_count(150); ++seed) {
    const auto character = wild_character(seed);
    SCOPED_TRACE(testing::Message() << seed << ' ' << character->file());
    const Result<std::vector<Repair>> repairs = find_repairs(character->build());
    ASSERT_TRUE(repairs) << failure_text(repairs);
    ASSERT_EQ(repairs->empty(), character->report().valid());
    illegal += repairs->empty() ? 0 : 1;
    EXPECT_LE(repairs->size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(*repairs, {}, &Repair::points));
    for (const Repair& repair : *repairs) {
      const auto saved = swords_character(character->with(repair.choices)->file());
      for (const Issue& error : saved->report().errors) EXPECT_TRUE(asks_for_a_price(error)) << error.message;
      EXPECT_EQ(saved->build().power_level.id, character->build().power_level.id);
      EXPECT_FALSE(repair.changes.empty() && repair.notes.empty());
    }
    const auto is_legal = [&](const Repair& repair) {
      return character->with(repair.choices)->report().valid();
    };
    EXPECT_TRUE(repairs->empty() || std::ranges::any_of(*repairs, is_legal));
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
    for (Repair& repair : value_of(find_repairs(whole->with(choices)->build()))) {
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

Json repaired(const Json& file) {
  const auto character = swords_character(file);
  return character->with(value_of(find_repairs(character->build())).front().choices)->file();
}

std::string notes_of(const Json& file) { return *file.find("biography")->find("notes")->as_string(); }

TEST(Fix, SaysThatItGuessesAtSlipsAndSetsAsideWhatNamesNothing) {
  const std::string file =
      R"({"race": "dwraf", "pcp": {"race": 2, "boons_banes": 5}, "attributes": {"strenght": 4},
      "boons": ["bravee", {"id": "flying", "detail": "only at night"}], "inventory": ["ballock-dager"], "mood": "dour"})";
  const Json fixed = repaired(json(file));
  EXPECT_TRUE(includes(fixed, json(R"({"race": "dwarf", "attributes": {"str": 4}, "mood": "dour",
      "boons": [{"id": "brave", "rank": 1}], "inventory": [{"id": "ballock-dagger", "quantity": 1}]})")));
  EXPECT_TRUE(mentions(notes_of(fixed), "flying"));
  EXPECT_TRUE(mentions(notes_of(fixed), "only at night"));
  EXPECT_TRUE(contains(repairs_of(file).front().notes, R"(Muster guesses that "dwraf" means Dwarf.)"));
}

TEST(Fix, KeepsAnOwnItemWhoseProficiencyIsMistyped) {
  const Json fixed = repaired(json(R"({"race": "human", "pcp": {"boons_banes": 4}, "inventory": [
      {"name": "Father's knife", "price": "1 sp", "note": "bone grip", "proficiencies": ["dager", "whittling"]}]})"));
  EXPECT_EQ(*fixed.find("inventory"),
            json(R"([{"name": "Father's knife", "price": "1 sp", "note": "bone grip",
      "proficiencies": ["dagger"], "quantity": 1}])"));
  EXPECT_TRUE(mentions(notes_of(fixed), "whittling"));
}

TEST(Fix, KeepsThePlayersWordsWhenTheirChoiceMustGo) {
  const Json fixed = repaired(json(R"({"race": "human", "power_level": "low", "pcp": {"boons_banes": 4},
      "inventory": [{"name": "Crown", "price": "9000 gp", "note": "stolen"}], "mastery_manoeuvres": ["The Widowmaker"],
      "banes": [{"id": "broken-limb", "detail": "left arm"}], "biography": {"notes": "Tall."}})"));
  EXPECT_EQ(*fixed.find("inventory"),
            json(R"([{"name": "Crown", "price": "9000 gp", "note": "stolen", "quantity": 0}])"));
  EXPECT_EQ(notes_of(fixed), "Tall.\nSet aside: Broken Limb (left arm); The Widowmaker");
}

std::vector<Repair> repairs_of_fault(const std::string& name) { return repairs_of(to_line(fault(name))); }

TEST(Fix, TakesBackTheBaneThatLeftNoMoney) {
  const std::vector<Repair> repairs = repairs_of_fault("fix-poor");
  EXPECT_EQ(repairs.front().changes, Texts{"Drop the bane Poor at rank 3"});
  // Twelve things, and all of their value.
  const auto poor = swords_character(fault("fix-poor"));
  Choices bare = poor->build().choices;
  bare.inventory.clear();
  EXPECT_EQ(points_given_up(poor->build(), poor->with(bare)->build()), 12 + 5);
}

TEST(Fix, TakesPcpAwayWhereThatRaisesTheCapOnBanes) {
  // With 2 PCP the score starts at -10 and the cap is 25: 25 - 10, less 3 past the cap, pays for 8 of boons.
  EXPECT_EQ(repairs_of_fault("banes-advice").front().changes, Texts{"Take 2 PCP from Boons & Banes"});
}

TEST(Fix, ExchangesASchoolThatIsTooDear) {
  EXPECT_EQ(repairs_of_fault("fix-noble").front().changes, Texts{"Change the school from Noble to Soldier"});
}

TEST(Fix, TakesBackTheBaneWhateverElseIsWrong) {
  Json file = fault("fix-poor");
  file.slot("bought_skills").slot("cooking") = 3;
  const Repair repair = repairs_of(to_line(file)).front();
  EXPECT_TRUE(contains(repair.changes, "Drop the bane Poor at rank 3"));
  EXPECT_EQ(repair.choices.inventory.size(), 12U);
}

TEST(Fix, KeepsUnknownItemsAsThePlayersOwn) {
  EXPECT_EQ(
      *repaired(fault("fix-typo")).find("inventory"),
      json(
          R"([{"name": "book", "quantity": 1}, {"name": "tent", "quantity": 1}, {"name": "easel", "quantity": 1}])"));
  EXPECT_TRUE(mentions(repairs_of_fault("fix-typo").front().notes.back(),
                       "a price that your GM agrees to: book, tent, easel."));
  EXPECT_EQ(repairs_of_fault("fix-typo").front().changes, Texts{});
}

TEST(Fix, AsksForAPriceAndOffersToDoWithout) {
  const std::vector<Repair> repairs = repairs_of_fault("fix-no-price");
  ASSERT_EQ(repairs.size(), 2U);
  EXPECT_EQ(repairs[0].changes, Texts{});
  EXPECT_TRUE(mentions(repairs[0].notes.at(0), "a price that your GM agrees to: Locket."));
  const auto without = swords_character(fault("fix-no-price"))->with(repairs[1].choices);
  EXPECT_EQ(error_texts(*without), Texts{});
  EXPECT_EQ(repairs[1].points, 1);
  EXPECT_TRUE(mentions(to_line(without->file()), "from mother"));
}

TEST(Fix, ChoosingARaceGivesUpNothing) {
  const Repair repair = repairs_of_fault("fix-race-cost").front();
  EXPECT_EQ(repair.changes, Texts{"Choose the race Human"});
  EXPECT_EQ(repair.points, 0);
  EXPECT_EQ(repair.notes, Texts{"No race is chosen, so Muster guesses Human."});
}

/// Any one edit but of the power level, which is the GM's and which no repair changes.
std::unique_ptr<SwordsCharacter> spoiled(const SwordsCharacter& whole, Random& random) {
  Choices choices = whole.build().choices;
  const auto lose_one = [&](auto& list) {
    if (!list.empty()) list.erase(list.begin() + static_cast<std::ptrdiff_t>(random.below(list.size())));
  };
  const Amount kind = random.between(0, 14);
  if (kind == 0) lose_one(choices.banes);
  if (kind == 1) lose_one(choices.talents);
  if (kind == 2) lose_one(choices.class_boons);
  if (kind == 3) choices.proficiencies[random.below(choices.proficiencies.size())] = 0;
  if (kind == 4) choices.attributes[random.below(choices.attributes.size())] = 1;
  if (kind == 5) choices.school_level = random.between(0, choices.school_level);
  if (kind == 6) set_school(choices, whole.build().tables, std::nullopt);
  auto edited = meddled_with(whole.with(choices), random, kind > 6 ? 1 : 0);
  return &edited->build().power_level == &whole.build().power_level ? std::move(edited) : whole.with(choices);
}

TEST(Fix, SetsAsideOwnItemsWhereTheRulesForbidThem) {
  const Json fixed = repaired(json(R"({"rules": {"options": {"own_items": "forbidden"}}, "race": "human",
      "inventory": [{"name": "Lute", "price": "1 sp"}, "dirk", "tent"]})"));
  EXPECT_EQ(error_texts(*swords_character(fixed)), Texts{});
  EXPECT_EQ(fixed.find("inventory")->as_array()->size(), 1U);
  EXPECT_TRUE(mentions(notes_of(fixed), "Lute; tent"));
}

TEST(Fix, SomeRepairLosesNoMoreThanUndoingTheEditWould) {
  Amount illegal = 0;
  for (Amount seed = 0; seed < sample_count(500); ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const auto whole = npc(random_rules(random), {.seed = std::to_string(seed)});
    const auto broken = spoiled(*whole, random);
    const std::vector<Repair> repairs = value_of(find_repairs(broken->build()));
    if (repairs.empty()) continue;
    ++illegal;
    EXPECT_LE(repairs.front().points, points_given_up(broken->build(), whole->build()))
        << seed << ": " << join(choice_sentences(differences(*whole, *broken))) << " is repaired by "
        << join(repairs.front().changes);
  }
  EXPECT_GT(illegal, sample_count(200));
}

TEST(Fix, LowersAnArtToWhatPcpCanPayFor) {
  const auto mage =
      swords_character(json(R"({"rules": {"packs": ["magic"]}, "race": "human", "arts": {"sorcery": 99}})"));
  ASSERT_FALSE(mage->build().tables.arts.empty());
  const auto fixed = mage->with(value_of(find_repairs(mage->build())).front().choices);
  EXPECT_EQ(error_texts(*fixed), Texts{});
  EXPECT_GT(std::ranges::max(fixed->build().choices.arts), 0);
}

TEST(Fix, SaysWhyTheHouseRulesAllowNoCharacter) {
  const auto character =
      swords_character(json(R"({"rules": {"tables": {"power_levels": {"medium": {"pcp": 5}}}}})"));
  const std::string reason = failure_text(find_repairs(character->build()));
  EXPECT_TRUE(mentions(reason, "no legal character"));
  EXPECT_TRUE(mentions(reason, "The categories hold 6 PCP, and Medium gives 5"));
}

TEST(Fix, WorksWhereHouseRulesRemoveWholeTables) {
  for (const std::string table : {"items", "packets", "talents", "schools", "roles", "peoples"}) {
    SCOPED_TRACE(table);
    const Json tables = Json().add(table, Json());
    const auto character = swords_character(Json().add("rules", Json().add("tables", tables)));
    EXPECT_EQ(error_texts(*character->with(value_of(find_repairs(character->build())).front().choices)),
              Texts{});
  }
}

TEST(Repairs, KeepWordsThatFullNotesHaveNoRoomFor) {
  const std::string notes(limits::text_characters, 'n');
  const std::string oath = "Never to " + std::string(limits::text_characters - 13, 'o') + " end";
  Json file = json(R"({"game": "swords", "race": "human", "rules": {"tables": {"banes": {"oath": null}}}})");
  file.slot("biography").add("notes", notes);
  file.slot("banes") = Json::array();
  file.slot("banes").push(Json().add("id", "oath").add("detail", oath));
  const auto character = swords_character(file);
  const auto saved = swords_character(value_of(character->assistant()->repairs()).at(0).character->file());
  std::string kept;
  for (const RuleNote& note : saved->build().choices.rule_notes) kept += note.text;
  EXPECT_EQ(kept, "Oath (" + oath + ")");
  EXPECT_EQ(*saved->file().find("biography")->find("notes"), Json(notes));
}

}  // namespace
}  // namespace muster::swords
