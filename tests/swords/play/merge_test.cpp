#include "support/merge_properties.hpp"
#include "swords/player.hpp"

namespace muster::swords {
namespace {

/// The file after these edits, each with entropy of its own.
Json after(const Json& file, std::initializer_list<std::string_view> edits) {
  static Random entropy(1);
  auto character = value_of(test_game().open(file, {}));
  for (const std::string_view text : edits) {
    Edit edit = value_of(parse_edit(text));
    edit.entropy = entropy.next();
    character = value_of(character->edited(edit, false));
  }
  return character->file();
}

Json sergeant_file() { return after(json(project_file("tests/cases/sergeant.json")), {}); }

Merged merged_of(const Json& base, const Json& ours, const Json& theirs) {
  return value_of(test_game().merge(base, ours, theirs, {}));
}

TEST(Merge, HasItsPropertiesOverRandomEdits) {
  MergeProperties(test_game(), sergeant_file(),
                  {one_of({"name=Brand #"}),
                   one_of({"race=dwarf", "race=human", "race=goblin"}),
                   number_of("attributes.str", 2, 7),
                   number_of("attributes.agi", 2, 7),
                   number_of("pcp.skills", 1, 6),
                   number_of("boons.rich", 0, 3),
                   one_of({R"(boons+={"id": "allies", "detail": "Friend #"})", "boons.allies=0"}),
                   number_of("banes.oath", 0, 3),
                   number_of("packets.athlete", 0, 3),
                   number_of("bought_skills.cooking", 0, 3),
                   number_of("inventory.longbow", 0, 3),
                   one_of({R"(inventory+={"name": "Rope", "price": "# cp"})", "inventory.Rope.quantity=#",
                           "inventory-=Rope"}),
                   one_of({"talents+=the-basics", "talents-=the-basics", "talents-=accuracy"}),
                   number_of("assets.minor", 0, 2),
                   one_of({"biography.notes=Word #", "biography.notes=null"}),
                   one_of({"biography.age=3#"}),
                   one_of({"rules.tables.races.ohanedin=null", "rules.tables.races.ohanedin.tier=2"}),
                   one_of({R"(history+={"do": "award", "arc": #, "id": "one"})", "history.one.arc=#",
                           "history.one=null"}),
                   one_of({R"(history+={"do": "money", "amount": "# sp"})"}),
                   one_of({R"(history+={"do": "lose", "item": "bodkin"})"}),
                   number_of("condition.fatigue", 0, 5),
                   one_of({"condition.carry.wooden-targe=dropped", "condition.carry.wooden-targe=held"}),
                   one_of({R"(condition.wounds+={"location": "face", "pain": #, "id": "cut"})",
                           "condition.wounds.cut.treated=true", "condition.wounds.cut=null"})})
      .check(150);
}

TEST(Merge, ShowsBothValuesInAPlayersWords) {
  const Json base = sergeant_file();
  const Merged merged = merged_of(base, after(base, {"attributes.str=4", "name=Aude"}),
                                  after(base, {"attributes.str=3", "name=Berta"}));
  EXPECT_TRUE(includes(merged.file, json(R"({"name": "Aude", "attributes": {"str": 4}})")));
  ASSERT_EQ(merged.clashes.size(), 2U);
  EXPECT_TRUE(mentions(merged.clashes[0].theirs, "Berta"));
  EXPECT_TRUE(
      includes(to_json(merged.clashes[1]), json(R"({"label": "Strength", "ours": "4", "theirs": "3"})")));
}

TEST(Merge, CountsAShotOnEachOfTwoDevices) {
  constexpr std::string_view shot = R"(history+={"do": "lose", "item": "bodkin", "date": "2027-01-09"})";
  const Json base = after(sergeant_file(), {shot});
  const Player player(merged_of(base, after(base, {shot}), after(base, {shot})).file);
  EXPECT_TRUE(
      includes((*player.character().sheet().find("inventory")->as_array())[4], json(R"({"shots": 17})")));
}

TEST(Merge, KeepsAWoundFromEachSideWhileOneIsHealed) {
  const Json base = after(sergeant_file(), {R"(condition.wounds+={"location": "face", "pain": 1})",
                                            R"(condition.wounds+={"location": "neck", "pain": 2})"});
  const Merged merged = merged_of(
      base, after(base, {"condition.wounds[0]=null", R"(condition.wounds+={"location": "hip", "pain": 4})"}),
      after(base, {"condition.wounds[1].pain=8", R"(condition.wounds+={"location": "knee", "pain": 16})"}));
  EXPECT_TRUE(merged.clashes.empty());
  EXPECT_TRUE(Player(merged.file).sheet_has(R"({"condition": {"total_pain": 28}})"));
}

TEST(Merge, TwoCopiesOfAFileWithoutIdsAgreeOnThem) {
  const Json old = json(project_file("tests/fixtures/release-2/played.json"));
  const Merged merged =
      merged_of({}, after(old, {}), after(old, {R"(history+={"do": "award", "arc": 100})"}));
  EXPECT_TRUE(merged.clashes.empty());
  EXPECT_EQ(Player(merged.file).budget("arc").total, Player(old).budget("arc").total + 100);
}

/// Ten evenings of 2 arc points and 1 sp each.
Json campaign() {
  Json file = sergeant_file();
  for (int evening = 0; evening < 10; ++evening)
    file = after(file,
                 {R"(history+={"do": "award", "arc": 2})", R"(history+={"do": "money", "amount": "1 sp"})"});
  return file;
}

void expect_arc_either_way(const Json& base, const Json& one, const Json& other, Amount arc) {
  for (const Merged& merged : {merged_of(base, one, other), merged_of(base, other, one)}) {
    EXPECT_EQ(Player(merged.file).budget("arc").total, arc);
    EXPECT_TRUE(merged.clashes.empty());
  }
}

TEST(Merge, NeverCountsAFoldedEntryTwice) {
  constexpr std::string_view award = R"(history+={"do": "award", "arc": 100})";
  const Json base = campaign();
  const Json folded = after(base, {"history.fold=4"});
  expect_arc_either_way(base, folded, after(base, {award}), 120);
  expect_arc_either_way(base, folded, after(base, {award, "history.fold=9"}), 120);
  expect_arc_either_way(base, after(folded, {"history.fold=1"}), after(folded, {award}), 120);
  expect_arc_either_way(base, folded, after(base, {"history[0].arc=5"}), 23);
  expect_arc_either_way(base, folded, after(base, {"history[0]=null"}), 18);
  expect_arc_either_way({}, folded, after(base, {award}), 120);
  EXPECT_EQ(Player(merged_of(folded, after(folded, {award}), base).file).budget("arc").total, 120);
}

TEST(Merge, AsksWhereItCannotTellWhatWasFolded) {
  constexpr std::string_view award = R"(history+={"do": "award", "arc": 100})";
  const Json base = campaign(), later = after(base, {award}), folded = after(base, {"history.fold=0"});
  for (const auto& [old, ours, theirs] :
       {std::tuple(Json(), folded, after(base, {"history[3]=null"})),
        std::tuple(base, after(later, {award, "history.fold=0"}), later),
        std::tuple(folded, after(folded, {"history.summary.note=So far"}), base)}) {
    const Merged merged = merged_of(old, ours, theirs);
    EXPECT_EQ(merged.file, ours);
    EXPECT_EQ(merged.clashes.size(), 1U);
  }
}

TEST(Merge, AnOldEntryHasOneIdWhateverTheMigrationAddsToIt) {
  Json one = json(project_file("tests/cases/sergeant.json"));
  one.add("history", json(R"([{"do": "gain", "item": "longbow", "paid": "1 gp"}])"));
  const Json other = Json(one).add("condition", json(R"({"carry": {"longbow": "dropped"}})"));
  EXPECT_EQ(merged_of({}, one, other).file.find("history")->as_array()->size(), 1U);
}

TEST(Merge, KeepsAPlainAndANamedThingApart) {
  const Json base = sergeant_file();
  const Merged merged = merged_of(base, after(base, {"inventory+=longbow"}),
                                  after(base, {R"(inventory+={"id": "longbow", "name": "Yew"})"}));
  EXPECT_EQ(merged.file.find("inventory")->as_array()->size(),
            base.find("inventory")->as_array()->size() + 2);
}

}  // namespace
}  // namespace muster::swords
