#include "core/assistant.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/assist/samples.hpp"
#include "swords/play/play.hpp"

namespace muster::swords {
namespace {

/// A table whose rows a character can hold, and the keys of a file that holds the row ID.
struct Holding {
  std::string table;
  std::string keys;
};

Json with_rules(Json file, std::string_view rules) {
  file.slot("rules") = json(rules);
  return file;
}

Json banning(Json file, const std::string& table, const std::string& id) {
  file.slot("rules").slot("tables").slot(table).slot(id) = Json();
  return file;
}

std::vector<Issue> bans_of(const Character& character) {
  std::vector<Issue> errors = character.report().errors;
  std::erase_if(errors, [](const Issue& error) { return error.code != "banned"; });
  return errors;
}

std::unique_ptr<Character> first_repair(const Character& character) {
  return std::move(value_of(character.assistant()->repairs()).at(0).character);
}

Json holder_of(const Holding& holding, const std::string& id, const Json& row) {
  std::string keys = holding.keys;
  const bool takes_subject = holding.table == "skills" && row.find("has_subjects");
  keys.replace(keys.find("ID"), 2, takes_subject ? id + " (Tides)" : id);
  Json file = json(R"({"game": "swords", "race": "human", "power_level": "awesome", "pcp": {"boons_banes": 4},
                       "rules": {"packs": ["everyday-gear", "magic"]}})");
  merge_patch(file, json("{" + keys + "}"));
  return file;
}

void expect_ban_to_hold(const Json& file, const std::string& table, const std::string& id,
                        const std::string& name) {
  SCOPED_TRACE(table + "." + id);
  const auto banned = swords_character(banning(file, table, id));
  const std::vector<Issue> errors = bans_of(*banned);
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_TRUE(errors[0].message.starts_with("The house rules do not allow "));
  EXPECT_TRUE(errors[0].message.ends_with(" " + name + "."));

  Json repaired = first_repair(*banned)->file();
  EXPECT_EQ(error_texts(*swords_character(repaired)), Texts{});
  for (const Json& thing : *repaired.find("inventory")->as_array()) ADD_FAILURE() << thing;

  Json allowed = banned->file();
  allowed.slot("rules").erase("tables");
  EXPECT_EQ(swords_character(allowed)->report().errors, swords_character(file)->report().errors);
}

class BansOf : public testing::TestWithParam<Holding> {};

// Each ban reads the tables anew, so the usual run takes a spread of a long table's rows.
TEST_P(BansOf, AreNamedRepairedAndLifted) {
  const Holding& holding = GetParam();
  const auto blank =
      swords_character(json(R"({"game": "swords", "rules": {"packs": ["everyday-gear", "magic"]}})"));
  const Json::Object& rows = *blank->build().tables.source.find(holding.table)->as_object();
  const auto stride = static_cast<std::size_t>(ceil_div(std::ssize(rows), sample_count(12)));
  for (std::size_t at = 0; at < rows.size(); at += stride) {
    const auto& [id, row] = rows[at];
    expect_ban_to_hold(holder_of(holding, id, row), holding.table, id, *row.find("name")->as_string());
  }
}

INSTANTIATE_TEST_SUITE_P(
    EveryTable, BansOf,
    testing::Values(Holding{"power_levels", R"("power_level": "ID")"}, Holding{"races", R"("race": "ID")"},
                    Holding{"boons", R"("boons": ["ID"])"}, Holding{"banes", R"("banes": ["ID"])"},
                    Holding{"skills", R"("bought_skills": {"ID": 1})"},
                    Holding{"packets", R"("packets": ["ID"])"}, Holding{"classes", R"("social_class": "ID")"},
                    Holding{"assets", R"("assets": ["ID"])"}, Holding{"items", R"("inventory": ["ID"])"},
                    Holding{"schools", R"("school": "ID")"},
                    Holding{"proficiencies", R"("school": "soldier", "proficiencies": {"ID": 1})"},
                    Holding{"talents", R"("talents": ["ID"])"},
                    Holding{"manoeuvres", R"("superior_manoeuvres": ["ID"])"},
                    Holding{"arts", R"("arts": {"ID": 1})"}),
    [](const testing::TestParamInfo<Holding>& test) { return test.param.table; });

Json legal_soldier() { return json(project_file("examples/soldier.json")); }

TEST(Bans, AreTheOnlyErrorOfACharacterWhoWasLegal) {
  for (const auto& [table, id] : {std::pair{"races", "human"},
                                  {"classes", "poor-freeman"},
                                  {"banes", "hothead"},
                                  {"schools", "soldier"},
                                  {"packets", "soldier"}}) {
    const auto banned = swords_character(banning(legal_soldier(), table, id));
    EXPECT_FALSE(bans_of(*banned).empty()) << id;
    EXPECT_EQ(bans_of(*banned), banned->report().errors) << id;
    EXPECT_EQ(error_texts(*first_repair(*banned)), Texts{}) << id;
  }
}

TEST(Bans, AnItemIsReturnedForItsPrice) {
  const auto banned = swords_character(banning(legal_soldier(), "items", "mail-shirt"));
  const auto repaired = first_repair(*banned);
  const Tables& tables = banned->build().tables;
  EXPECT_EQ(repaired->report().budget("money")->left() - banned->report().budget("money")->left(),
            tables.items[*tables.items.find_held("mail-shirt")].price->copper);
}

TEST(Bans, APackThatIsOffIsNamed) {
  const Json file = json(R"({"game": "swords", "race": "human", "pcp": {"boons_banes": 4, "magic": 1},
                             "inventory": ["sack"], "arts": {"sorcery": 1, "pyromancy": 0}})");
  const auto character = swords_character(file);
  EXPECT_EQ(error_texts(*character), (Texts{"Sack needs the Everyday gear pack, which is off.",
                                            "Magic needs the Magic pack, which is off.",
                                            "Sorcery needs the Magic pack, which is off."}));
  EXPECT_EQ(error_texts(*first_repair(*character)), Texts{});
}

TEST(Bans, APacketLosesABannedSkill) {
  Player player{"rules.tables.skills.swimming=null", "pcp.skills=2", "packets.athlete=1"};
  EXPECT_TRUE(player.sheet_has(R"({"skills": {"Athletics": 2}})"));
  EXPECT_EQ(player.character().sheet().find("skills")->find("Swimming"), nullptr);
}

TEST(Bans, OnlyThePickOfABannedSkillIsAnError) {
  const auto banned = swords_character(banning(legal_soldier(), "skills", "riding"));
  EXPECT_EQ(error_texts(*banned), Texts{"The house rules do not allow the skill Riding."});
  EXPECT_EQ(error_texts(*first_repair(*banned)), Texts{});
}

TEST(Bans, CannotBeChosen) {
  const Player player{"rules.tables.races.dwarf=null", "rules.tables.items.dirk=null",
                      "rules.tables.talents.accuracy=null"};
  for (const std::string_view edit :
       {"race=dwarf", "inventory.dirk=1", "inventory+=dirk", "talents+=accuracy"})
    EXPECT_TRUE(mentions(player.refusal(edit), "The house rules do not allow")) << edit;
}

TEST(Bans, CanBeGivenBackByTheirFields) {
  Player player(banning(banning(legal_soldier(), "items", "mail-shirt"), "boons", "brave"));
  player.set({"inventory.mail-shirt=0", "boons.brave=0"});
  EXPECT_EQ(error_texts(player.character()), Texts{});
}

Json veteran(std::string_view history) {
  Json file = legal_soldier();
  file.slot("history") = json(history);
  return file;
}

TEST(Bans, WhatWasHeldInThePastIsNoError) {
  const Json file = veteran(R"([{"do": "award", "arc": 30}, {"do": "money", "amount": "2 gp"},
    {"do": "gain", "item": {"id": "trident"}}, {"do": "lose", "item": "trident", "received": "1 sp"},
    {"do": "lose", "item": "mail-shirt"}, {"do": "buy_off", "field": "banes.hothead"}])");
  const auto banned = swords_character(
      banning(banning(banning(file, "items", "trident"), "items", "mail-shirt"), "banes", "hothead"));
  EXPECT_EQ(error_texts(*banned), Texts{});
  EXPECT_EQ(banned->play().purse, swords_character(file)->play().purse);
  EXPECT_TRUE(value_of(banned->assistant()->repairs()).empty());
}

TEST(Bans, WhatCameInPlayIsReturnedForWhatItCost) {
  const Json file = veteran(R"([{"do": "award", "arc": 30}, {"do": "money", "amount": "1 gp"},
    {"do": "gain", "item": {"id": "trident", "quantity": 3}, "paid": "9 sp"}, {"do": "lose", "item": "trident"},
    {"do": "advance", "field": "skills.thievery", "arc": 2}, {"do": "advance", "field": "boons.literate", "arc": 4}])");
  const auto banned = swords_character(
      banning(banning(banning(file, "items", "trident"), "skills", "thievery"), "boons", "literate"));
  const Texts errors = error_texts(*banned);
  ASSERT_EQ(errors.size(), 3U);
  EXPECT_TRUE(errors[0].ends_with("do not allow Trident."));
  EXPECT_TRUE(
      mentions(errors[1], "Thievery, in the journal: The house rules do not allow the skill Thievery."));
  const auto repaired = swords_character(first_repair(*banned)->file());
  EXPECT_EQ(error_texts(*repaired), Texts{});
  EXPECT_EQ(repaired->play().arc.left(), 30);
  EXPECT_EQ(repaired->play().purse.copper - banned->play().purse.copper, 6 * copper_per_silver);
}

TEST(Bans, OnlyWhatIsStillHeldIsPaidBack) {
  const auto refund = [](std::string_view first, std::string_view second) {
    const Json file =
        veteran(say(R"([{"do": "money", "amount": "1 gp"}, {"do": "gain", "item": "trident", "paid": "{}"},
        {"do": "lose", "item": "trident"}, {"do": "gain", "item": "trident", "paid": "{}"}])",
                    first, second));
    const auto banned = swords_character(banning(file, "items", "trident"));
    return swords_character(first_repair(*banned)->file())->play().purse.copper - banned->play().purse.copper;
  };
  EXPECT_EQ(refund("0 sp", "5 sp"), 5 * copper_per_silver);
  EXPECT_EQ(refund("5 sp", "0 sp"), 0);
}

TEST(Bans, CannotBeGainedInPlay) {
  const Player player(banning(legal_soldier(), "items", "trident"));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "gain", "item": "trident", "paid": 0})"),
                       "do not allow Trident"));
}

TEST(DoubtfulRules, AreErrorsAndTheFileOpens) {
  for (const auto& [rules, field] : {
           std::pair{R"({"options": {"own_item": "forbidden"}})", "rules.options.own_item"},
           {R"({"tables": {"items": {"dirk": {"prise": "9 gp"}}}})", "rules.tables.items.dirk.prise"},
           {R"({"tables": {"itmes": {"dirk": {"price": "9 gp"}}}})", "rules.tables.itmes"},
           {R"({"tables": {"items": {"dirk": {"price": "1.000 gp"}}}})", "rules.tables.items.dirk.price"},
           {R"({"option": {"own_items": "forbidden"}})", "rules.option"},
           {R"({"own_items": "forbidden"})", "rules.own_items"},
           {R"({"races": {"human": null}})", "rules.races"},
       }) {
    const auto character = swords_character(with_rules(json(R"({"game": "swords", "race": "human",
                                                                "pcp": {"boons_banes": 4}})"),
                                                       rules));
    const std::vector<Issue> errors = character->report().errors;
    ASSERT_EQ(errors.size(), 1U) << rules;
    EXPECT_EQ(errors[0].field, field);
    EXPECT_TRUE(mentions(failure_text(character->assistant()->repairs()), errors[0].message));
  }
}

TEST(DoubtfulRules, AKeyOfTheGameMastersOwnIsOnlyAWarning) {
  const Player player(json(R"({"game": "swords", "rules": {"author": "Wren"}})"));
  EXPECT_EQ(player.errors("file"), Texts{});
  EXPECT_EQ(player.warnings("file").size(), 1U);
}

}  // namespace
}  // namespace muster::swords
