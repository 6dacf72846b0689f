#include "arena/game.hpp"
#include "support/merge_properties.hpp"

namespace muster::arena {
namespace {

TEST(ArenaMerge, HasItsPropertiesOverRandomEdits) {
  ArenaGame game;
  MergeProperties(
      game, json(project_file("examples/battlemage.json")),
      {one_of({"name=Talin #"}), number_of("portrait", 0, 5), one_of({"notes=Note #", "notes=null"}),
       one_of({"rerolls+=1", "bonus.str=#", "bonus.int=#", "bonus.str=0"}), one_of({"rules.name=Table #"}),
       one_of({"mine.colour=#", "mine=null"})})
      .check(150);
}

TEST(ArenaMerge, PointsStayWithTheRollThatTheyWereSpentOn) {
  ArenaGame game;
  const Json base = json(R"({"game": "arena", "class": "mage", "race": "breton", "state": 12345})");
  const auto after = [&](std::string_view edit) {
    return value_of(value_of(game.open(base, {}))->edited(value_of(parse_edit(edit)), true))->file();
  };
  const Merged merged = value_of(game.merge(base, after("rerolls=1"), after("bonus.int=3"), {}));
  EXPECT_EQ(merged.file, after("rerolls=1"));
  ASSERT_EQ(merged.clashes.size(), 1U);
  const Anatomy anatomy = value_of(game.open(base, {}))->anatomy();
  EXPECT_EQ(value_of(game.open(take_theirs(anatomy, merged.file, merged.clashes[0]), {}))->file(),
            after("bonus.int=3"));
}

}  // namespace
}  // namespace muster::arena
