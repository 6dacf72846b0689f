#include <gtest/gtest.h>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "swords/rulebook/play_tables.hpp"
#include "swords/rulebook/read_item.hpp"
#include "swords/workshop/read_cell.hpp"
#include "swords/workshop/rule_sets.hpp"
#include "swords/workshop/spreadsheet.hpp"

namespace muster::swords {
namespace {

using Clauses = std::vector<std::string>;

class Workshop : public testing::Test {
 protected:
  static Json json(std::string_view text) { return parse_json(text).value(); }
  HouseRules rules(std::string_view text = "{}") { return HouseRules::open(library, json(text)).value(); }

  Result<ImportedTable> imported(std::string_view table, const Spreadsheet& sheet,
                                 std::string_view over = "{}") {
    return from_spreadsheet(library, rules(over), *find_table_shape(table), {sheet});
  }

  /// The patch that the sheet makes, or why it is refused.
  std::string outcome(std::string_view table, const Spreadsheet& sheet, std::string_view over = "{}") {
    const Result<ImportedTable> result = imported(table, sheet, over);
    if (!result) return describe(result.error());
    const Json* tables = result->rules.file.find("tables");
    return tables ? to_line(*tables->find(table)) : "nothing";
  }

  static std::string line(std::string_view text) { return to_line(json(text)); }

  Library library;
};

TEST_F(Workshop, EveryShippedCellReadsBackAsItWasWritten) {
  const HouseRules book = rules(R"({"packs": ["everyday-gear", "magic"]})");
  for (const TableShape* table : table_shapes()) {
    TableDraft draft(book, *table);
    for (const std::string& id : draft.ids()) {
      Json copy = Json::object();
      for (const TableColumn& column : draft.columns()) {
        const std::string exported = for_spreadsheet(column, draft.cell(column, *draft.row(id)));
        ASSERT_TRUE(write_cell(copy, column, from_spreadsheet(exported), draft.source())) << exported;
      }
      for (const TableColumn& column : draft.columns())
        EXPECT_EQ(draft.cell(column, copy), draft.cell(column, *draft.row(id))) << table->key << '.' << id;
      draft.put(id, std::move(copy));
    }
    const Result<HouseRules> saved = draft.saved(library);
    ASSERT_TRUE(saved) << describe(saved.error());
    EXPECT_TRUE(saved->book.warnings.empty()) << table->key;
    EXPECT_EQ(outcome(table->key, to_spreadsheet(rules(), *table)), "nothing") << table->key;
  }
}

TEST_F(Workshop, ChangesAreToldInPlainWords) {
  const HouseRules house = rules(R"({"power_level": "high", "options": {"own_items": "forbidden"}, "tables": {
    "races": {"Goblin": null, "dwarf": {"tier": 3}}, "banes": {"blind": null},
    "boons": {"brave": {"costs": ["3"]}, "lucky": {"costs": [2, 5]}}, "numbers": {"bane_cap": 10},
    "items": {"halberd": {"name": "Halberd", "price": "36 cp"}, "baselard": {"price": "3 sp"}, "greaves": null}}})");
  EXPECT_EQ(
      house.book.changes,
      (Clauses{"everyone plays at High Fantasy, with 22 creation points", "players' own items: not allowed",
               "the cap on bane points is 10 instead of 15", "the new boon Lucky costs 2 or 5",
               "the bane Blind is not allowed", "Goblins are not allowed",
               "the race Dwarf has tier 3 instead of 2", "Greaves are not allowed",
               "a Baselard costs 3 sp, not 2 sp", "the new item Halberd costs 3 sp"}));
}

TEST_F(Workshop, OfALongListOnlyWhatDiffersIsTold) {
  const HouseRules house = rules(R"({"tables": {"items": {"dirk": {"weight": 9}},
    "races": {"troll": {"tier": 3, "modifiers": {"str": 2}}},
    "school_levels": {"costs": [1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 6, 6, 6, 6, 8, 10, 12]}}})");
  EXPECT_EQ(house.book.changes, (Clauses{"the race Troll is new, with tier 3, Strength +2",
                                         "in a school, the cost of each level is 2 instead of 1 at levels 2 "
                                         "to 4, 12 instead of 10 at level 20",
                                         "a Dirk weighs 9 instead of 0"}));
}

TEST_F(Workshop, WhatIsInDoubtCanBeTakenOut) {
  const HouseRules house = rules(R"({"author": "Wren", "options": {"own_item": "forbidden"},
    "tables": {"items": {"dirk": {"price": "1.000 gp", "weight": 2}}}})");
  EXPECT_EQ(patch_without_doubts(house),
            json(R"({"tables": {"items": {"dirk": {"price": null}}}, "options": {"own_item": null}})"));
}

TEST_F(Workshop, ARowKnowsWhereItComesFrom) {
  const HouseRules house =
      rules(R"({"packs": ["Magic"], "tables": {"items": {"dirk": {"weight": 9}, "flail": {}}}})");
  const Tables& tables = *house.book.tables;
  EXPECT_EQ(origin_text(tables.origin("items", "rapier")), "");
  EXPECT_EQ(origin_text(tables.origin("items", "dirk")), "house rule");
  EXPECT_FALSE(tables.origin("items", "dirk").added);
  EXPECT_TRUE(tables.origin("items", "flail").added);
  EXPECT_EQ(origin_text(tables.origin("arts", "sorcery")), "Magic pack");
  EXPECT_FALSE(library.open(json(R"({"packs": ["siege"]})")));
}

TEST_F(Workshop, CellsAreWrittenAsTheShopPrintsThem) {
  EXPECT_EQ(
      outcome("items", {{"Our arms"},
                        {},
                        {"defence", " NAME ", "Price", "Weight (lb)", "Swing", "Proficiency", "Page"},
                        {"8 (1)", "Halberd", "3 sp 4 cp", "2,5", "7(+3c/\u22121p)", "Polearm or Spear", "61"},
                        {"", "", ""},
                        {"", "baselard", "1,5 sp"}}),
      line(R"({"baselard": {"price": "1 sp 6 cp"}, "halberd": {"name": "Halberd", "price": "3 sp 4 cp",
              "weight": 2.5, "proficiencies": ["polearm", "spear"],
              "swing": {"tn": 7, "damage": 3, "type": "cutting", "alt": {"damage": -1, "type": "piercing"}},
              "defence_tn": 8, "guard": 1}})"));
  EXPECT_EQ(outcome("items", {{"Name", "Weight"}, {"E\u0301pieu\n(long)", "5E-01"}, {"Total", "0.5"}}),
            line(R"x({"epieu-long": {"name": "E\u0301pieu (long)", "weight": 0.5}})x"));
  EXPECT_NE(id_from("Бердыш"), id_from("Сабля"));
  EXPECT_EQ(outcome("items", {{"Shield", "Price (sp)", "Armour", "Block"}, {"Pavise", "9", "8", "7"}}),
            line(R"({"pavise": {"name": "Pavise", "price": "9 sp", "shield_av": 8, "block_tn": 7}})"));
  EXPECT_EQ(outcome("items", {{"Name", "Price"}, {"Dirk", "-"}}), line(R"({"dirk": {"price": null}})"));
}

TEST_F(Workshop, ABadCellIsNamedByRowAndColumn) {
  const std::vector<std::pair<Spreadsheet, std::string>> faults{
      {{{"Name", "Price"}, {"Rope", "1 sp"}, {"Tent", "3"}}, "row 3, column B (Price): must be whole coins"},
      {{{"Name", "Weight"}, {"Anvil", "1.250"}}, "row 2, column B (Weight): \"1.250\" can be read two ways"},
      {{{"Name", "Weight"}, {"Kite", "-2"}}, "row 2, column B (Weight): must be 0 or more"},
      {{{"Name", "Armour"}, {"Cap", "08/07/2006"}},
       "row 2, column B (Armour): \"08/07/2006\" looks like a date"},
      {{{"Name", "Proficiency"}, {"Bill", "Polarm"}},
       "row 2, column B (Proficiency): There is no proficiency"},
      {{{"Name", "Swing"}, {"Bill", "7 (+3x)"}}, "row 2, column B (Swing): must be a target number"},
      {{{"Name", "Price"}, {"Rope", "1 sp"}, {"ROPE", "2 sp"}},
       "row 3, column A (Name): is in row 2 already."},
      {{{"Name", "Price"}, {"", "1 sp"}}, "row 2, column A (Name): is missing."},
      {{{"Name", "Weight"}, {"Rope", "0", "5"}}, "row 2, column C: \"5\" has no heading."},
      {{{"Name", "Price", "Cost"}, {"Rope"}}, "row 1, column C (Cost): is there twice"},
      {{{"Rope", "1 sp"}}, "No column names the items"},
  };
  for (const auto& [sheet, start] : faults)
    EXPECT_TRUE(outcome("items", sheet).starts_with(start)) << outcome("items", sheet);
}

TEST_F(Workshop, NoCellIsAFormula) {
  const HouseRules house = rules(R"({"tables": {"items": {"trap": {"name": "=1+1", "weight": 1.125}}}})");
  const Spreadsheet sheet = to_spreadsheet(house, *find_table_shape("items"));
  EXPECT_EQ(sheet.back()[1], "'=1+1");
  EXPECT_EQ(outcome("items", sheet), line(R"({"trap": {"name": "=1+1", "weight": 1.125}})"));
}

TEST_F(Workshop, ArcPricesAndWoundsComeFromASpreadsheet) {
  const Result<ImportedTable> prices = imported(
      "arc_prices",
      {{"Raises", "Only", "Arc points"}, {"Attributes", "Strength", "9"}, {"Attributes", "any", "2, 4"}});
  ASSERT_TRUE(prices);
  const Tables& priced = *prices->rules.book.tables;
  EXPECT_EQ(arc_price_for(priced, "attributes.str", 1)->costs, std::vector<Amount>{9});
  EXPECT_EQ(arc_price_for(priced, "attributes.agi", 1)->costs, (std::vector<Amount>{2, 4}));
  EXPECT_EQ(arc_price_for(priced, "skills.riding", 1), nullptr);

  const Result<ImportedTable> wounds = imported("wounds", {{"Location", "Type", "Level", "Stun", "Pain"},
                                                           {"Thigh", "Cutting", "2", "Total", "6"},
                                                           {"Any", "-", "2", "1", "3"}});
  ASSERT_TRUE(wounds);
  EXPECT_EQ(wounds->rows.front().name, "Thigh, cutting, level 2");
  const Tables& hurt = *wounds->rules.book.tables;
  const Id<HitLocation> thigh = *hurt.hit_locations.find("thigh");
  EXPECT_EQ(wound_for(hurt, thigh, "cutting", 2)->stun, -1);
  EXPECT_EQ(wound_for(hurt, thigh, "burn", 2)->pain, 3);
  EXPECT_EQ(wound_for(hurt, thigh, "cutting", 3), nullptr);
  EXPECT_EQ(outcome("wounds", to_spreadsheet(wounds->rules, *find_table_shape("wounds"))),
            to_line(*wounds->rules.file.find("tables")->find("wounds")));
}

TEST_F(Workshop, MergingKeepsBothAndSaysWhereTheSecondWon) {
  const Result<Reworked> both = merged(
      library,
      rules(
          R"({"packs": ["magic"], "tables": {"races": {"goblin": null}, "boons": {"Brave": {"costs": [1]}}}})"),
      rules(
          R"({"power_level": "low", "tables": {"races": {"zell": null}, "boons": {"brave": {"costs": [2]}}}})"));
  ASSERT_TRUE(both);
  EXPECT_EQ(both->rules.file, json(R"({"packs": ["magic"],
    "tables": {"races": {"goblin": null, "zell": null}, "boons": {"brave": {"costs": [2]}}}, "power_level": "low"})"));
  EXPECT_EQ(both->notes, Clauses{"The boon Brave costs 2, not 1."});
}

TEST_F(Workshop, RulesForAPacksRowsGoWithThePack) {
  const Result<Reworked> without =
      with_settings(library, rules(R"({"packs": ["magic"], "tables": {"arts": {"sorcery": null}}})"),
                    json(R"({"packs": []})"));
  ASSERT_TRUE(without);
  EXPECT_EQ(without->rules.book.changes, Clauses{});
  EXPECT_EQ(without->notes, Clauses{"Your rule for Sorcery goes with the Magic pack."});
}

TEST_F(Workshop, AnAdoptedItemCountsOnlyWithTheSameNumbers) {
  const Json spade = json(R"({"name": "Spade", "price": "12 cp", "weight": 2, "quantity": 3})");
  const Result<HouseRules> house = with_adopted(library, rules(), spade);
  ASSERT_TRUE(house);
  EXPECT_EQ(house->book.changes, Clauses{"the new item Spade costs 1 sp"});
  EXPECT_TRUE(house->book.warnings.empty());
  EXPECT_TRUE(adopted_as(*house->book.tables, spade));
  const Json cheaper = json(R"({"name": "Spade", "price": "1 cp", "weight": 2})");
  EXPECT_FALSE(adopted_as(*house->book.tables, cheaper));
  EXPECT_FALSE(with_adopted(library, *house, cheaper));
}

}  // namespace
}  // namespace muster::swords
