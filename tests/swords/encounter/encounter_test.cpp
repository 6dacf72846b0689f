#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "support/json_testing.hpp"
#include "swords/encounter/changes.hpp"
#include "swords/encounter/merging.hpp"

namespace muster::swords::encounter {
namespace {

using Names = std::vector<std::string>;

SwordsGame& engine() {
  static SwordsGame only;
  return only;
}

/// Through the file, so that what is changed is also saved.
Encounter after(Encounter encounter, const Change& change) {
  return value_of(read(engine(), to_json(value_of(changed(engine(), std::move(encounter), change)))));
}

const Encounter& ambush() {
  static const Encounter five =
      after({.id = "e", .seed = "ford", .rules = json(R"({"edition": "beta-2.0"})")},
            SetLine{"gang", 5, Kind{.role = "brigand"}});
  return five;
}

const Member& nth(const Encounter& encounter, std::size_t at) { return encounter.lines.at(0).members.at(at); }
std::string id_of(std::size_t at) { return nth(ambush(), at).id; }

Names ids_in(const Encounter& encounter) {
  Names ids;
  for (const Member& member : encounter.lines.at(0).members) ids.push_back(member.id);
  return ids;
}

Encounter edited(const Encounter& encounter, std::size_t at, std::string_view edit) {
  const auto before = value_of(engine().open(encounter.file_of(nth(encounter, at)), {}));
  static Random entropy(1);
  Edit made = value_of(parse_edit(edit));
  made.entropy = entropy.next();
  const auto next = value_of(before->edited(made, false));
  return after(encounter, Save{nth(encounter, at).id, next->file()});
}

Encounter wounded(const Encounter& encounter, std::size_t at, std::string_view location) {
  return edited(encounter, at,
                R"(condition.wounds+={"level": 1, "type": "cutting", "pain": 4, "location": ")" +
                    std::string(location) + "\"}");
}

std::size_t wounds_of(const Member& member) {
  const Json* condition = member.character.find("condition");
  const Json* wounds = condition ? condition->find("wounds") : nullptr;
  return wounds ? wounds->as_array()->size() : 0;
}

Encounter joined(const Encounter& base, const Encounter& ours, const Encounter& theirs) {
  MergedEncounter both = value_of(merged(engine(), base, ours, theirs));
  EXPECT_TRUE(both.clashes.empty()) << both.clashes.front().id;
  return std::move(both.encounter);
}

TEST(Encounters, ALowerCountTakesTheUntouchedFirstAndTheKeptLast) {
  const Encounter marked = wounded(after(ambush(), Mark{.member = id_of(4), .kept = true}), 3, "chest");
  EXPECT_EQ(ids_in(after(marked, SetLine{"gang", 3})), (Names{id_of(0), id_of(3), id_of(4)}));
  EXPECT_EQ(ids_in(after(marked, SetLine{"gang", 1})), Names{id_of(4)});
  EXPECT_TRUE(after(marked, SetLine{"gang", 0}).lines.empty());
  EXPECT_EQ(ids_in(after(after(ambush(), SetLine{"gang", 2}), SetLine{"gang", 5})), ids_in(ambush()));
}

TEST(Encounters, AnyMemberCanBeRemovedAndNobodyTakesTheirPlace) {
  const Encounter four = after(ambush(), Remove{id_of(1)});
  EXPECT_EQ(ids_in(four), (Names{id_of(0), id_of(2), id_of(3), id_of(4)}));
  EXPECT_EQ(std::ranges::count(ids_in(after(four, SetLine{"gang", 5})), id_of(1)), 0);
  EXPECT_TRUE(mentions(failure_text(changed(engine(), four, Reroll{id_of(1)})), "no longer"));
}

TEST(Encounters, AnEditKeepsAMemberAndAWoundDoesNot) {
  const Encounter played = wounded(edited(ambush(), 0, "name=Black Odo"), 1, "chest");
  for (const Change& change : std::vector<Change>{Reroll{}, Settle{.seed = "bridge"},
                                                  SetLine{.line = "gang", .kind = Kind{"archer"}}}) {
    const Names ids = ids_in(after(played, change));
    ASSERT_EQ(ids.size(), 5U);
    for (std::size_t at = 0; at < ids.size(); ++at) EXPECT_EQ(ids[at] == id_of(at), at == 0);
  }
}

TEST(Encounters, KeepTheirCountThroughAKindThatTheRulesRefuse) {
  const Encounter refused =
      after(ambush(), SetLine{.line = "gang", .kind = Kind{"brigand", "", "star-vampire"}});
  EXPECT_EQ(refused.lines.at(0).missing, 5);
  EXPECT_TRUE(mentions(why_missing(engine(), refused, refused.lines.at(0)), "tier 5"));
  EXPECT_EQ(ids_in(after(refused, SetLine{.line = "gang", .kind = Kind{"brigand"}})), ids_in(ambush()));
  EXPECT_TRUE(mentions(failure_text(changed(engine(), ambush(), SetLine{"more", 496})), "at most 500"));
}

TEST(Encounters, HealingEndsWoundsAndFatigueOnly) {
  Encounter hurt = after(wounded(ambush(), 0, "thigh"), Mark{.member = id_of(0), .out = true});
  Json& condition = hurt.member(id_of(0))->character.slot("condition");
  condition.add_all(
      json(R"({"fatigue": 7, "health_lost": 1, "extra_grit": 2, "carry": {"dirk": "dropped"}})"));
  hurt = after(hurt, Save{id_of(0), hurt.file_of(nth(hurt, 0))});
  Json lasting = *nth(hurt, 0).character.find("condition");
  for (const char* key : {"wounds", "fatigue", "health_lost"}) lasting.erase(key);
  ASSERT_EQ(lasting.as_object()->size(), 3U) << "Grit, gear and typed figures";
  const Encounter healed = after(hurt, HealAll{});
  EXPECT_EQ(*nth(healed, 0).character.find("condition"), lasting);
  EXPECT_FALSE(nth(healed, 0).out);
}

TEST(Encounters, WoundsGivenOnTwoSidesAllSurvive) {
  const Encounter base = wounded(ambush(), 0, "hand");
  const Encounter one = wounded(wounded(base, 0, "chest"), 1, "chest");
  const Encounter other = wounded(wounded(base, 0, "thigh"), 2, "thigh");
  for (const Encounter& both : {joined(base, one, other), joined(base, other, one)}) {
    EXPECT_EQ(ids_in(both), ids_in(ambush()));
    EXPECT_EQ(std::tuple(wounds_of(nth(both, 0)), wounds_of(nth(both, 1)), wounds_of(nth(both, 2))),
              std::tuple(3U, 1U, 1U));
  }
}

TEST(Encounters, AMemberWhoWasWoundedElsewhereOutlastsAReroll) {
  const Encounter rerolled = after(ambush(), Reroll{});
  const Encounter hurt = wounded(ambush(), 2, "chest");
  Names expected = ids_in(rerolled);
  expected[2] = id_of(2);
  EXPECT_EQ(ids_in(joined(ambush(), rerolled, hurt)), expected);
  EXPECT_EQ(ids_in(joined(ambush(), hurt, rerolled)), expected);
  EXPECT_EQ(ids_in(joined(ambush(), rerolled, after(rerolled, Reroll{}))), ids_in(rerolled));
}

TEST(Encounters, UndoTakesBackOnlyItsOwnAction) {
  const Encounter hurt = wounded(ambush(), 0, "hand");
  const Encounter healed = after(hurt, HealAll{});
  const Encounter unhealed = joined(healed, wounded(wounded(healed, 0, "chest"), 1, "chest"), hurt);
  EXPECT_EQ(std::tuple(wounds_of(nth(unhealed, 0)), wounds_of(nth(unhealed, 1))), std::tuple(2U, 1U));

  const Encounter rerolled = after(ambush(), Reroll{});
  Names expected = ids_in(ambush());
  expected[3] = nth(rerolled, 3).id;
  EXPECT_EQ(ids_in(joined(rerolled, wounded(rerolled, 3, "chest"), ambush())), expected);
}

TEST(Encounters, AClashNamesTheMemberAndCanBeSettledLater) {
  const Encounter other_rules =
      after(after(ambush(), Remove{id_of(0)}), Settle{.rules = json(R"({"edition": "release-1.0"})")});
  const MergedEncounter both =
      value_of(merged(engine(), ambush(), other_rules, edited(ambush(), 0, "name=Odo")));
  ASSERT_EQ(both.clashes.size(), 1U);
  const muster::Clash& clash = both.clashes.front();
  EXPECT_EQ(std::tuple(clash.label, clash.ours, clash.theirs), std::tuple("Odo", "removed", "changed"));
  Encounter back = value_of(with_theirs(engine(), after(both.encounter, Settle{.name = "Later"}), clash));
  ASSERT_TRUE(back.member(id_of(0)));
  EXPECT_EQ(*back.file_of(*back.member(id_of(0))).find("rules"), ambush().rules);
}

}  // namespace
}  // namespace muster::swords::encounter
