#include "core/json_write.hpp"
#include "core/random.hpp"
#include "swords/character.hpp"
#include "swords/player.hpp"
#include "swords/present/play_json.hpp"

namespace muster::swords {
namespace {

std::vector<Json> created_characters() {
  std::vector<Json> files;
  for (const Json& line : project_lines("tests/cases/swords.jsonl")) files.push_back(*line.find("character"));
  for (const std::string_view name : {"soldier", "duellist", "thief"})
    files.push_back(json(project_file(say("examples/{}.json", name))));
  return files;
}

const Play& play_of(const Character& character) {
  return dynamic_cast<const SwordsCharacter&>(character).play();
}

/// Any of the advances that the character is shown, open or not. Null for one that needs a name.
Json random_offer(const Play& play, Random& random) {
  const Json advances = advances_json(play);
  const Json::Array& offers = *random.pick(*advances.find("groups")->as_object()).value.as_array();
  return offers.empty() ? Json() : random.pick(offers);
}

Json random_entry(const Play& play, Random& random) {
  const Table<Item>& items = play.created().tables.items;
  const std::string& item = items[{random.below(items.size())}].id;
  const std::vector<Stack>& stacks = play.outfit.stacks;
  switch (random.below(8)) {
    case 0:
      return Json().add("do", "award").add("arc", random.between(-2, 30));
    case 1:
      return Json().add("do", "money").add("amount", say("{} sp", random.between(-40, 90)));
    case 2:
      return Json().add("do", "gain").add("item", item).add_if_any("paid", random.chance(50) ? "0" : "");
    case 3:
      return Json()
          .add("do", "lose")
          .add("item", stacks.empty() ? item : random.pick(stacks).id)
          .add("count", random.between(1, 2));
    default:
      break;
  }
  const Json offer = random_offer(play, random);
  if (offer.is_null()) return random_entry(play, random);
  Json entry = *offer.find("entry");
  if (!offer.find("price") && *entry.find("do") != Json("end")) entry.add("arc", random.between(0, 5));
  return entry;
}

Json creation_of(const Character& character) {
  Report report = character.report();
  std::erase_if(report.budgets, [](const Budget& budget) { return budget.id == "arc"; });
  std::erase_if(report.errors, [](const Issue& issue) { return issue.section == "history"; });
  std::erase_if(report.warnings, [](const Issue& issue) { return issue.code == "too_many_held"; });
  Json json = to_json(report).add("fields", to_json(character.fields()));
  json.erase("valid");
  return json;
}

TEST(PlayProperties, AnEmptyHistoryChangesNothing) {
  for (Json file : created_characters()) {
    const Player plain(file);
    const Player played(file.add("history", Json::array()).add("condition", Json::object()));
    EXPECT_EQ(form_json(played.character()), form_json(plain.character()));
    EXPECT_EQ(played.character().file(), plain.character().file());
    // An entry that does nothing takes the long way, through the replay.
    file.slot("history").push(json(R"({"do": "award", "arc": 0})"));
    EXPECT_EQ(form_json(Player(file).character()), form_json(plain.character()));
  }
}

TEST(PlayProperties, RemovingTheLastEntryRestoresTheSheetAndNoHistoryAltersCreation) {
  Random random(13);
  std::vector<Json> files = created_characters();
  random.shuffle(files);
  files.resize(16);
  for (const Json& file : files) {
    std::unique_ptr<Character> character = value_of(test_game().open(file, {}));
    const Json creation = creation_of(*character);
    for (int step = 0; step < 12; ++step) {
      const Json entry = random_entry(play_of(*character), random);
      SCOPED_TRACE(to_line(entry));
      auto after = value_of(character->edited({"history", entry, Edit::Action::append}, true));
      const auto undone = value_of(after->edited({say("history[{}]", step), {}}, false));
      ASSERT_EQ(undone->sheet(), character->sheet());
      ASSERT_EQ(value_of(test_game().open(after->file(), {}))->sheet(), after->sheet());
      character = std::move(after);
    }
    EXPECT_EQ(creation_of(*character), creation);
  }
}

TEST(PlayProperties, AnAdvanceIsAllowedExactlyWhenItIsOffered) {
  Random random(27);
  std::unique_ptr<Character> character =
      value_of(test_game().open(json(project_file("examples/thief.json")), {}));
  character =
      value_of(character->edited(value_of(parse_edit(R"(history+={"do": "award", "arc": 100000})")), false));
  int taken = 0;
  for (int step = 0; step < 150; ++step) {
    const Json offer = random_offer(play_of(*character), random);
    if (offer.is_null()) continue;
    Json entry = *offer.find("entry");
    if (*entry.find("do") != Json("end")) entry.add("arc", 1);
    auto after = character->edited({"history", entry, Edit::Action::append}, false);
    if (!offer.find("names")) {
      ASSERT_EQ(after.has_value(), !offer.find("reason")) << offer << failure_text(after);
    }
    if (!after) continue;
    character = std::move(*after);
    ++taken;
  }
  EXPECT_GT(taken, 50);
  EXPECT_TRUE(character->report().valid());
}

}  // namespace
}  // namespace muster::swords
