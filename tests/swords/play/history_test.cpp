#include "swords/player.hpp"

namespace muster::swords {
namespace {

/// Strength 5, Soldier 6 with three talents, 12 gp 2 cp, and no points left anywhere.
Player sergeant(std::initializer_list<std::string_view> edits = {}) {
  Player player(json(project_file("tests/cases/sergeant.json")));
  player.set(edits);
  return player;
}

constexpr std::string_view hundred_arc = R"(history+={"do": "award", "arc": 100})";

Json last_entry(const Player& player) {
  return player.character().file().find("history")->as_array()->back();
}

TEST(History, TheContractsExample) {
  Json file = json(project_file("tests/cases/sergeant.json"));
  file.add("history", json(R"([
    {"do": "award", "arc": 12, "note": "Saved the mill", "date": "2027-01-09"},
    {"do": "advance", "field": "school_level"},
    {"do": "advance", "field": "attributes.str", "arc": 6},
    {"do": "money", "amount": "-3 sp", "note": "Lodging"},
    {"do": "gain", "item": {"id": "mail-coat"}, "paid": 0},
    {"do": "lose", "item": "bodkin", "count": 3}])"));
  const Player player(file);
  EXPECT_TRUE(player.character().report().valid());
  EXPECT_EQ(player.budget("arc").total, 12);
  EXPECT_EQ(player.budget("arc").spent, 2 + 6);
  EXPECT_EQ(player.left("money"), 2882);
  EXPECT_TRUE(
      player.sheet_has(R"({"attributes": {"str": 6}, "derived": {"sdb": 3, "cp": 16}, "school": {"level": 7},
    "purse": {"copper": 2846}, "encumbrance": {"weight": 6.0}, "armour": {"knee": {"cutting": 6}}})"));
  EXPECT_TRUE(includes((*player.character().sheet().find("inventory")->as_array())[4],
                       json(R"({"quantity": 1, "shots": 17})")));
  EXPECT_TRUE(includes(last_entry(player), file.find("history")->as_array()->back()));
}

TEST(History, LootJoinsItsStackHoweverItIsNamed) {
  for (const std::string_view gain :
       {R"(history+={"do": "gain", "item": "bodkin", "count": 5, "paid": 0})",
        R"(history+={"do": "gain", "item": {"id": "bodkin"}, "count": 5, "paid": 0})"}) {
    Player player = sergeant({gain});
    const Json sheet = player.character().sheet();
    EXPECT_TRUE(includes((*sheet.find("inventory")->as_array())[4], json(R"({"shots": 25})"))) << gain;
  }
}

TEST(History, CreationsCapsEndButSlotsAndRequirementsHold) {
  Player player = sergeant({hundred_arc});
  for (int step = 0; step < 4; ++step)
    player.set({R"(history+={"do": "advance", "field": "attributes.str", "arc": 1})"});
  EXPECT_TRUE(player.sheet_has(R"({"attributes": {"str": 9}})"));
  constexpr std::string_view talent =
      R"(history+={"do": "advance", "field": "talents", "value": "Gastrizein", "arc": 1})";
  EXPECT_TRUE(mentions(player.refusal(talent), "School level 6 gives 3 talents. The next comes at level 7."));
  player.set({R"(history+={"do": "advance", "field": "school_level"})"});
  EXPECT_TRUE(
      mentions(player.refusal(R"(history+={"do": "advance", "field": "talents.chasse-bas", "arc": 1})"),
               "needs the talent Gastrizein first"));
  EXPECT_TRUE(mentions(
      player.refusal(R"(history+={"do": "advance", "field": "talents.head-guard", "arc": 1})"), "only once"));
  player.set({talent});
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "advance", "field": "proficiencies.spear"})"),
                       "bought once"));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "advance", "field": "banes.complete-monster"})"),
                       "cannot be taken with Honorable"));
  EXPECT_TRUE(
      mentions(player.refusal(R"(history+={"do": "advance", "field": "attributes.strenght", "arc": 1})"),
               "There is no attribute"));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "advance", "field": "race", "arc": 1})"),
                       "nothing that changes in play"));
  EXPECT_TRUE(player.character().report().valid());
}

TEST(History, NothingIsBoughtBeforeItIsEarned) {
  Player player = sergeant();
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "advance", "field": "school_level"})"),
                       "It costs 2 arc points, and you have 0."));
  EXPECT_TRUE(
      mentions(player.refusal(R"(history+={"do": "money", "amount": "-13 gp"})"), "you have 12 gp 2 cp"));
  player.force({R"(history+={"do": "advance", "field": "school_level"})", hundred_arc});
  EXPECT_EQ(player.errors("history"), Texts{"overspent history[0]"});
}

TEST(History, PricesAreKeptRememberedAndListedByHouseRules) {
  Player player = sergeant({hundred_arc, R"(history+={"do": "advance", "field": "school_level"})"});
  EXPECT_TRUE(includes(last_entry(player), json(R"({"arc": 2})")));
  player.set({R"(history+={"do": "advance", "field": "attributes.str", "arc": 6})"});
  constexpr std::string_view agility = R"(history+={"do": "advance", "field": "attributes.agi"})";
  EXPECT_TRUE(mentions(player.refusal(agility), "Last time it was 6: Raised Strength to 6."));
  player.set({"rules.edition=release-1.0",
              R"(rules.tables.arc_prices.a={"field": "attributes", "costs": [1, 2, 3, 4, 5, 11]})", agility});
  EXPECT_EQ(player.budget("arc").spent, 2 + 6 + 11);
}

TEST(History, SavedProficiencyPointsBuyASchoolLater) {
  Player player{"pcp.proficiencies=4"};
  player.set({R"(history+={"do": "advance", "field": "school", "value": "soldier", "points": 1})",
              R"(history+={"do": "advance", "field": "school_level", "points": 1})",
              R"(history+={"do": "advance", "field": "proficiencies.spear", "points": 1})"});
  EXPECT_TRUE(
      player.sheet_has(R"({"school": {"name": "Soldier", "level": 1, "proficiencies": {"Spear": 1}}})"));
  EXPECT_EQ(player.budget("arc").spent, 0);
  EXPECT_EQ(player.left("proficiencies"), 9);
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "advance", "field": "school_level", "points": 7})"),
                       "and you have 6"));
  EXPECT_TRUE(mentions(
      player.refusal(R"(history+={"do": "advance", "field": "skills.riding", "arc": 0, "points": 1})"),
      "buy only a school"));
}

TEST(History, BanesComeFreeAndAreBoughtOffAtTheTablesPrices) {
  Player player = sergeant({hundred_arc, R"(history+={"do": "buy_off", "field": "banes.hothead"})"});
  EXPECT_EQ(player.budget("arc").spent, 3);
  player.set({R"(history+={"do": "advance", "field": "banes.old-wound", "detail": "Thigh"})",
              R"(history+={"do": "advance", "field": "banes.one-eyed"})",
              R"(history+={"do": "advance", "field": "banes.facial-deformity"})",
              R"(history+={"do": "advance", "field": "banes.broken-limb", "detail": "left arm"})"});
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 14}})"));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "buy_off", "field": "banes.facial-deformity"})"),
                       "cannot be bought off"));
  EXPECT_TRUE(
      mentions(player.refusal(R"(history+={"do": "end", "field": "banes.honorable"})"), "Buy it off"));
  player.set({R"(history+={"do": "buy_off", "field": "banes.old-wound"})",
              R"(history+={"do": "buy_off", "field": "banes.one-eyed"})",
              R"(history+={"do": "end", "field": "banes.broken-limb"})"});
  EXPECT_EQ(player.budget("arc").spent, 3 + 5 + 10);
  EXPECT_TRUE(player.sheet_has(R"({"derived": {"cp": 15}})"));
  const Json sheet = player.character().sheet();
  EXPECT_EQ(json_list(*sheet.find("banes")->as_array(), [](const Json& bane) { return *bane.find("id"); }),
            json(R"(["honorable", "one-eyed", "facial-deformity"])"));
}

TEST(History, ABoonOfTheClassRisesFromTheRankThatWasGiven) {
  const Player player =
      sergeant({hundred_arc, R"(history+={"do": "advance", "field": "boons.hale-and-hearty", "arc": 4})"});
  EXPECT_TRUE(includes(player.character().sheet().find("boons")->as_array()->back(),
                       json(R"({"id": "hale-and-hearty", "rank": 2})")));
}

TEST(History, GearIsBoughtSoldAndUsedUpByTheShot) {
  Player player = sergeant({R"(history+={"do": "gain", "item": {"id": "bodkin", "quantity": 2}})"});
  EXPECT_TRUE(includes(last_entry(player), json(R"({"paid": "2 sp"})")));
  player.set({R"(history+={"do": "lose", "item": "Bodkin", "count": 59})",
              R"(history+={"do": "gain", "item": "bodkin", "count": 4, "paid": 0})",
              R"(history+={"do": "lose", "item": "mail-shirt", "received": "1 gp"})"});
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "lose", "item": "bodkin", "count": 6})"),
                       "You have only 5."));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "lose", "item": "mail-shirt"})"), "none left"));
  EXPECT_TRUE(
      mentions(player.refusal(R"(history+={"do": "gain", "item": {"name": "Idol"}})"), "no known price"));
  EXPECT_TRUE(player.sheet_has(R"({"purse": {"copper": 3098}})"));
}

TEST(History, AnAwardWithAnIdArrivesOnceAndKeepsItsIdWhenCorrected) {
  constexpr std::string_view award = R"(history+={"do": "award", "arc": 3, "id": "gm-1"})";
  Player player = sergeant({award, award, R"(history[0]={"do": "award", "arc": 4})"});
  EXPECT_TRUE(mentions(player.refusal(award), "Correct that one, as history.gm-1"));
  EXPECT_EQ(player.budget("arc").total, 4);
}

TEST(History, CorrectingThePastIsAllowedAndWhatItBreaksIsAnError) {
  Player player = sergeant({hundred_arc, R"(history+={"do": "advance", "field": "school_level"})",
                            R"(history+={"do": "lose", "item": "bodkin"})"});
  EXPECT_TRUE(mentions(player.refusal("history[1].arc=101"), "you have 100"));
  EXPECT_TRUE(mentions(player.refusal("history[1].ark=1"), "Did you mean"));
  player.set({"history[0].arc=1", "inventory.bodkin=0"});
  EXPECT_EQ(player.errors("history"), (Texts{"overspent history[1]", "unknown_id history[2]"}));
  player.set({"history[2]=null", "history[1].note=Owed", "history[0].arc=2"});
  EXPECT_TRUE(player.character().report().valid());
}

TEST(History, HoldsTenThousandEntriesAndNoMore) {
  Json file = json(R"({"game": "swords"})");
  file.add("history", Json::Array(10'000, json(R"({"do": "award", "arc": 1})")));
  const Player player(json(value_of(file_text(Player(file).character()))));
  EXPECT_EQ(player.budget("arc").total, 10'000);
  EXPECT_TRUE(mentions(player.refusal(hundred_arc), "at most 10000 entries. Fold"));
}

}  // namespace
}  // namespace muster::swords
