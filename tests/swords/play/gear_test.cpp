#include "core/json_write.hpp"
#include "core/message.hpp"
#include "swords/character.hpp"
#include "swords/play/journal.hpp"
#include "swords/player.hpp"

namespace muster::swords {
namespace {

Player quartermaster(std::initializer_list<std::string_view> edits = {}) {
  Player player(json(project_file("tests/cases/sergeant.json")));
  player.set(edits);
  return player;
}

/// Each stack of that name that is left, as "count place note".
Texts stacks_of(const Player& player, std::string_view kind) {
  const Play& play = dynamic_cast<const SwordsCharacter&>(player.character()).play();
  Texts texts;
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Stack& stack = play.outfit.stacks[at];
    const Possession& thing = play.choices().inventory[at];
    if (stack.count == 0 ||
        (thing.own ? thing.own->name : play.created().tables.items[*thing.listed].id) != kind)
      continue;
    const Json* note = thing.other_keys.find(thing.own ? "note" : "name");
    texts.push_back(say("{} {}{}", stack.count, place_names[static_cast<std::size_t>(stack.place)],
                        note ? " " + *note->as_string() : ""));
  }
  return texts;
}

constexpr std::string_view three_flasks = R"([
    {"do": "gain", "item": {"name": "Flask", "note": "oil"}, "paid": 0},
    {"do": "gain", "item": {"name": "Flask", "note": "acid"}, "paid": 0},
    {"do": "gain", "item": {"name": "Flask", "note": "wine"}, "paid": 0}])";

TEST(Gear, StrikingOutAnEntryNeverMakesAnotherMeanSomethingElse) {
  Json old = json(project_file("tests/cases/sergeant.json"));
  old.add("history", json(three_flasks)).slot("history").push(json(R"({"do": "lose", "item": "flask 2"})"));
  const std::string gains = "history+=" + std::string(three_flasks);
  const Json typed =
      quartermaster({gains, R"(history+={"do": "lose", "item": "flask 2"})"}).character().file();
  for (const Json& file : {old, typed}) {
    Player player(file);
    player.set({"history[0]=null"});
    EXPECT_EQ(stacks_of(player, "Flask"), Texts{"1 carried wine"});
    player.set({"history[0]=null"});
    EXPECT_EQ(stacks_of(player, "Flask"), Texts{"1 carried wine"});
    EXPECT_EQ(player.errors("history"), Texts{"unknown_id history[1]"});
  }
}

TEST(Gear, ANameThatFitsTwoThingsIsRefusedWithTheChoices) {
  Player player = quartermaster({"history+=" + std::string(three_flasks)});
  for (const std::string_view edit :
       {R"(history+={"do": "lose", "item": "Flask"})", "condition.carry.flask=dropped"})
    EXPECT_TRUE(mentions(player.refusal(edit), R"("flask 1" (oil), "flask 2" (acid) or "flask 3" (wine))"));
  player.set({R"(history+={"do": "lose", "item": {"name": "Flask", "note": "wine"}})",
              "condition.carry.flask 1=stored"});
  EXPECT_EQ(stacks_of(player, "Flask"), (Texts{"1 stored oil", "1 carried acid"}));
  player.force({R"(boons+={"id": "allies", "detail": "The miller"})",
                R"(boons+={"id": "allies", "detail": "The smith"})"});
  EXPECT_TRUE(mentions(player.refusal("boons.allies.detail=x"), "The smith"));
}

TEST(Gear, ANewThingNeverInheritsAnOldOnesPlace) {
  constexpr std::string_view shirt = R"(history+={"do": "gain", "item": "mail-shirt", "paid": 0})";
  Player player = quartermaster(
      {"condition.carry.mail-shirt=dropped", R"(history+={"do": "lose", "item": "mail-shirt"})", shirt});
  EXPECT_EQ(stacks_of(player, "mail-shirt"), Texts{"1 worn"});
  player.set({"condition.carry.mail-shirt=dropped", shirt});
  EXPECT_EQ(stacks_of(player, "mail-shirt"), (Texts{"1 dropped", "1 worn"}));
  EXPECT_EQ(stacks_of(Player(player.character().file()), "mail-shirt"), (Texts{"1 dropped", "1 worn"}));
  player.set(
      {"condition.carry.wooden-targe=dropped", "inventory.wooden-targe=0", "inventory.wooden-targe=1"});
  EXPECT_EQ(stacks_of(player, "wooden-targe"), Texts{"1 carried"});
}

TEST(Gear, AStackIsSplitAndJoined) {
  constexpr std::string_view thrown = R"(condition.carry.javelin-light 1={"place": "dropped", "count": 1})";
  Player player =
      quartermaster({R"(history+={"do": "gain", "item": {"id": "javelin-light", "quantity": 5}})", thrown});
  EXPECT_EQ(stacks_of(player, "javelin-light"), (Texts{"4 carried", "1 dropped"}));
  player.set({thrown});
  EXPECT_EQ(stacks_of(player, "javelin-light"), (Texts{"3 carried", "2 dropped"}));
  EXPECT_TRUE(
      mentions(player.refusal(R"(condition.carry.javelin-light 1={"place": "held", "count": 4})"), "3"));
  player.set({"condition.carry.javelin-light 2=carried"});
  EXPECT_EQ(stacks_of(Player(player.character().file()), "javelin-light"), Texts{"5 carried"});
  player.set({"condition.carry.javelin-light=stored",
              R"(history+={"do": "split", "item": "javelin-light", "count": 2})"});
  EXPECT_EQ(stacks_of(player, "javelin-light"), (Texts{"3 stored", "2 stored"}));
  EXPECT_TRUE(mentions(player.refusal(R"(history+={"do": "join", "item": "bodkin", "into": "mail-shirt"})"),
                       "very same thing"));
}

TEST(Gear, ALossTakesTheThingAndTheNumberThatItNames) {
  Player player = quartermaster(
      {R"(history+={"do": "gain", "item": {"id": "ballock-dagger", "name": "Thorn"}, "paid": 0})",
       R"(history+={"do": "gain", "item": {"name": "Ration", "quantity": 6}, "paid": 0})",
       R"(history+={"do": "lose", "item": {"id": "ballock-dagger", "name": "Thorn"}})",
       R"(history+={"do": "lose", "item": {"name": "Ration", "quantity": 4}})"});
  EXPECT_EQ(stacks_of(player, "ballock-dagger"), Texts{"1 carried"});
  EXPECT_EQ(stacks_of(player, "Ration"), Texts{"2 carried"});
}

TEST(Gear, AnItemOfCreationIsTheSameThingUnderAnotherName) {
  const Player player =
      quartermaster({R"(inventory+={"name": "Rope", "price": 0, "quantity": 3})",
                     R"(history+={"do": "lose", "item": "Rope"})", "inventory.Rope.name=Cord"});
  EXPECT_EQ(stacks_of(player, "Cord"), Texts{"2 carried"});
}

TEST(Gear, WhatJoinedAStackStaysWithItWhenThatIsDescribed) {
  Player player = quartermaster({R"(history+={"do": "gain", "item": "ballock-dagger"})",
                                 R"(history+={"do": "lose", "item": "ballock-dagger", "count": 2})",
                                 "inventory.ballock-dagger.note=Old"});
  EXPECT_EQ(player.errors("history"), Texts{});
  player.set({"history[1]=null", R"(history[0].item={"id": "ballock-dagger", "name": "Thorn"})"});
  EXPECT_EQ(stacks_of(player, "ballock-dagger"), (Texts{"1 carried", "1 carried Thorn"}));
}

TEST(Gear, WhatIsGoneDoesNotCountAgainstTheLimit) {
  Json file = json(R"({"game": "swords", "format": 2})");
  for (int number = 0; number < 2'100; ++number) {
    const std::string name = say("Trinket no{}", number);
    file.slot("history").push(Json().add("do", "gain").add("item", Json().add("name", name)).add("paid", 0));
    file.slot("history").push(Json().add("do", "lose").add("item", name));
  }
  EXPECT_EQ(Player(file).errors("history"), Texts{});
}

TEST(Fold, KeepsTheSheetWhereverItEnds) {
  Player player = quartermaster(
      {"history+=" + std::string(three_flasks),
       R"(history+={"do": "award", "arc": 5, "by": "gm", "id": "gift"})",
       R"(history+={"do": "money", "amount": "9 gp", "by": "gm"})", R"(history+={"do": "award", "arc": 9})",
       R"(history+={"do": "gain", "item": "mail-coat", "paid": "1 cp"})",
       R"(history+={"do": "gain", "item": "longbow", "paid": 0, "by": "gm"})",
       R"(history+={"do": "advance", "field": "attributes.str", "arc": 12})",
       R"(history+={"do": "award", "arc": -2})", R"(history+={"do": "money", "amount": "-20 gp"})",
       R"(history+={"do": "lose", "item": "flask 2"})",
       R"(history+={"do": "lose", "item": "bodkin", "count": 7})",
       R"(condition.carry.bodkin={"place": "stored", "count": 3})",
       R"(history+={"do": "lose", "item": "mail-shirt", "received": "2 sp"})",
       R"(history+={"do": "lose", "item": "flask 1"})"});
  const Json whole = player.character().file();
  for (int kept = 0; kept < 12; ++kept) {
    Player folded(whole);
    folded.set({say("history.fold={}", kept)});
    const Player reopened(folded.character().file());
    EXPECT_EQ(reopened.character().sheet(), player.character().sheet()) << kept;
    EXPECT_EQ(reopened.errors("history"), Texts{}) << kept;
    EXPECT_TRUE(mentions(to_line(folded.character().file()), R"("id":"gift")"));
  }
  player.set({"history.fold=5", "history.fold=0"});
  EXPECT_EQ(player.character().file().find("history")->as_array()->size(), 7U);
  EXPECT_TRUE(mentions(to_line(player.character().file()), R"("paid":"1 cp")"));
  EXPECT_TRUE(mentions(player.refusal("history.fold=0"), "nothing to fold"));
}

TEST(Fold, IsOfferedNearTheLimitAndLetsAFullFileGoOn) {
  Json file = json(R"({"game": "swords", "format": 1})");
  const Json entry = Json().add("do", "award").add("arc", 1).add("note", std::string(66, 'x'));
  file.add("history", Json::Array(9'900, entry));
  ASSERT_GT(to_line(file).size() + 99'000, limits::file_bytes);
  Player player(json(value_of(file_text(Player(file).character()))));
  EXPECT_EQ(player.warnings("history"), Texts{"nearly_full history"});
  player.set({"history.fold=200"});
  EXPECT_EQ(player.budget("arc").total, 9'900);
  EXPECT_EQ(player.warnings("history"), Texts{});
}

}  // namespace
}  // namespace muster::swords
