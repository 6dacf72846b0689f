#include <gmock/gmock.h>

#include "core/message.hpp"
#include "core/party/moves.hpp"
#include "core/party/seat_view.hpp"
#include "support/json_testing.hpp"
#include "swords/game.hpp"

namespace muster::party {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = Objection::Kind;

const std::string strength = R"({"do": "advance", "field": "attributes.str", "arc": 6})";
const std::string first_award = R"({"do": "award", "arc": 10, "id": "first", "by": "gm"})";

/// The sergeant, approved at a table. He has Strength 5, Soldier 6 and 12 gp 2 cp.
class ApprovedSeat : public testing::Test {
 protected:
  void SetUp() override {
    hand();
    judge(true);
  }

  static Json own_rules() {
    const Json file = json(project_file("tests/cases/sergeant.json"));
    return file.find("rules") ? *file.find("rules") : Json::object();
  }

  void take(Decided<Seat> decided) {
    ASSERT_TRUE(decided) << decided.error().message << describe(decided.error().failure);
    seat = std::move(*decided);
  }
  Sent sent() const { return {file, seat.revision, {}, "test"}; }
  void hand() { take(hand_in(bench, seat, sent(), seat.version, 1)); }
  void judge(bool approves) { take(give_verdict(bench, seat, {seat.version, 1, approves, "Seen."}, 1)); }
  void change(std::string_view patch) {
    merge_patch(file, json(patch));
    take(share_play(bench, seat, sent()));
  }
  void play(const std::string& entries) { change(R"({"history": [)" + entries + "]}"); }
  void award(std::string id, Amount arc, bool withdrawn = false) {
    const Award given{std::move(id), Json().add("do", "award").add("arc", arc), withdrawn};
    seat.awards = record_awards(seat.awards, {&given, 1}).value();
  }

  SeatView view() const { return view_of(bench, seat); }
  Json shown() const { return kept_json(view().character); }
  Amount arc_left() const { return view().report.budget("arc")->left(); }
  std::vector<std::string> waiting() const {
    std::vector<std::string> lines;
    const std::vector<Claim> claims = view().pending.claims;
    lines.reserve(claims.size());
    for (const Claim& claim : claims)
      lines.push_back(say("{} | {} | {}", claim.text, claim.price, claim.rules_price));
    return lines;
  }

  swords::SwordsGame game;
  Bench bench{game, own_rules(), Json::object()};
  Json file = json(project_file("tests/cases/sergeant.json"));
  Seat seat;
};

TEST_F(ApprovedSeat, WoundsMoneyLootAndNotedArcLeaveTheApproval) {
  play(R"({"do": "money", "amount": "-3 sp"}, {"do": "gain", "item": "mail-coat", "paid": 0},
          {"do": "gain", "item": {"name": "A locket"}, "paid": 0}, {"do": "award", "arc": 7})");
  change(R"({"condition": {"fatigue": 4, "wounds": [{"location": "chest", "pain": 3}]}})");
  award("first", 10);
  EXPECT_EQ(seat.status, Standing::approved);
  EXPECT_EQ(seat.version, 1);
  EXPECT_TRUE(includes(shown(), json(R"({"condition": {"fatigue": 4}})")));
  EXPECT_EQ(view().earned->awarded, 10);
  EXPECT_EQ(view().earned->noted, 7);
}

TEST_F(ApprovedSeat, AnAdvanceComesFirstWithItsPriceHoweverMuchWasBought) {
  award("first", 10);
  std::string entries = first_award;
  for (int count = 0; count < 600; ++count)
    entries += say(R"(, {"do": "money", "amount": "{} cp"})", count + 1);
  play(entries + ", " + strength);
  EXPECT_EQ(seat.status, Standing::waiting);
  EXPECT_THAT(waiting(), ElementsAre("Raised Strength to 6 | 6 arc points | "));
  const SeatView seen = view();
  EXPECT_GT(*seat_json(bench, seat, &seen).find("since")->find("omitted")->as_integer(), 100);
}

TEST_F(ApprovedSeat, WhatNoRuleVouchesForWaitsUntilItIsApprovedOrUndone) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"condition": {"extra_grit": 50}})", "Gained 50 Grit"},
      {R"({"history": [{"do": "advance", "field": "school_level", "arc": 0}]})",
       "level 7 | nothing | 2 arc points"},
      {R"({"history": [{"do": "gain", "item": {"id": "arming-sword-late"}, "paid": "1 cp"}]})",
       "| 1 cp | 1 gp"},
      {R"({"history": [{"do": "gain", "paid": 0, "item": {"name": "Doom", "kind": "melee",
           "swing": {"tn": 2, "damage": 99, "type": "cutting"}}}]})",
       "Doom (swing TN 2, +99 cutting)"}};
  for (const auto& [patch, words] : cases) {
    const Amount version = seat.version;
    change(patch);
    EXPECT_EQ(seat.status, Standing::waiting) << patch;
    EXPECT_THAT(waiting(), ElementsAre(HasSubstr(words)));
    EXPECT_EQ(give_verdict(bench, seat, {version, 1, true}, 1).error().kind, Kind::stale);
    change(R"({"history": null, "condition": null})");
    EXPECT_EQ(seat.status, Standing::approved) << patch;
  }
  change(R"({"condition": {"extra_grit": 2}})");
  judge(true);
  change(R"({"condition": {"extra_grit": 1}})");
  EXPECT_EQ(seat.status, Standing::approved);
  change(R"({"condition": {"extra_grit": 3}})");
  EXPECT_EQ(seat.status, Standing::waiting);
}

TEST_F(ApprovedSeat, ANoteOnAnApprovedAdvanceAndAllAfterItReachTheGm) {
  award("first", 10);
  play(first_award + ", " + strength);
  judge(true);
  play(first_award + R"(, {"do": "advance", "field": "attributes.str", "arc": 6, "note": "Logs"},
       {"do": "award", "arc": 1})");
  EXPECT_EQ(seat.status, Standing::approved);
  EXPECT_EQ(arc_left(), 5);
  play(first_award);
  EXPECT_THAT(waiting(), ElementsAre("Struck out: Raised Strength to 6 | 6 arc points | "));
}

TEST_F(ApprovedSeat, StrikingOutAReturnedAdvanceBringsTheApprovalBack) {
  award("first", 10);
  play(first_award + ", " + strength);
  judge(false);
  play(first_award + ", " + strength + R"(, {"do": "award", "arc": 1})");
  EXPECT_EQ(seat.status, Standing::returned);
  EXPECT_EQ(seat.note, "Seen.");
  play(first_award + R"(, {"do": "award", "arc": 1})");
  EXPECT_EQ(seat.status, Standing::approved);
  EXPECT_EQ(arc_left(), 11);
}

TEST_F(ApprovedSeat, AnApprovalThatTheGmEndedDoesNotComeBackByUndo) {
  judge(false);
  change(R"({"condition": {"extra_grit": 1}})");
  change(R"({"condition": null})");
  EXPECT_EQ(seat.status, Standing::returned);
}

TEST_F(ApprovedSeat, CreationWaitsForAHandInWhilePlayGoesOn) {
  change(R"({"name": "Another", "condition": {"fatigue": 3}})");
  EXPECT_TRUE(seat.unhanded);
  EXPECT_EQ(seat.status, Standing::approved);
  EXPECT_NE(view().report.name, "Another");
  EXPECT_TRUE(includes(shown(), json(R"({"condition": {"fatigue": 3}})")));
  EXPECT_EQ(kept_json(seat.own_file()), file);
  hand();
  EXPECT_FALSE(seat.unhanded);
  EXPECT_THAT(view().pending.creation, ElementsAre(HasSubstr("Another")));
}

TEST_F(ApprovedSeat, AnEarlierVersionThatCannotBeReadIsSaidToBe) {
  seat.baseline = R"({"game": "swords", "attributes": 3})";
  hand();
  const SeatView seen = view();
  EXPECT_TRUE(includes(seat_json(bench, seat, &seen), json(R"({"since": {"unreadable": true}})")));
}

TEST_F(ApprovedSeat, TakingBackASpentAwardShowsTheDebtAndPlayGoesOn) {
  award("first", 10);
  play(first_award + ", " + strength);
  judge(true);
  award("first", 10, true);
  EXPECT_EQ(arc_left(), -6);
  change(R"({"condition": {"fatigue": 5}})");
  EXPECT_FALSE(view().report.valid());
  EXPECT_FALSE(seat.awards[0].arrived);
  EXPECT_TRUE(includes(shown(), json(R"({"condition": {"fatigue": 5}})")));
  EXPECT_EQ(give_verdict(bench, seat, {seat.version, 1, true}, 1).error().kind, Kind::illegal);
}

TEST_F(ApprovedSeat, AnAwardCountsOnceAsItWasGivenAndWhereItWas) {
  award("first", 10);
  play(first_award + ", " + strength);
  EXPECT_TRUE(seat.awards[0].arrived);
  const std::array cheats{R"({"do": "award", "arc": 50, "id": "first", "by": "gm"}, )" + strength,
                          first_award + ", " + first_award + ", " + strength};
  for (const std::string& entries : cheats) {
    play(entries);
    EXPECT_EQ(arc_left(), 4) << entries;
    EXPECT_FALSE(seat.awards[0].arrived) << entries;
  }
  const std::string spent = R"({"do": "advance", "field": "attributes.str", "arc": 6, "id": "spent"})";
  play(first_award + ", " + spent);
  play(spent);
  EXPECT_EQ(arc_left(), 4);
  EXPECT_THAT(view().report.errors, IsEmpty());
}

TEST_F(ApprovedSeat, AnAwardWaitsWhileTheJournalIsFull) {
  file.slot("history") = Json::Array(limits::history_entries, json(R"({"do": "award", "arc": 1})"));
  award("first", 10);
  change("{}");
  EXPECT_EQ(arc_left(), 10'000);
  play(R"({"do": "award", "arc": 10000})");
  EXPECT_EQ(arc_left(), 10'010);
}

TEST_F(ApprovedSeat, AWriteMustFollowTheLatestByRevisionAndByLineage) {
  take(share_play(bench, seat, {file, seat.revision, {{"test", 1}, {"phone", 4}}}));
  EXPECT_EQ(share_play(bench, seat, {file, seat.revision - 1}).error().kind, Kind::stale);
  EXPECT_EQ(
      share_play(bench, seat, {file, seat.revision, {{"test", 1}, {"phone", 3}, {"desk", 9}}}).error().kind,
      Kind::stale);
  change("{}");
  EXPECT_EQ(seat.lineage, (Lineage{{"test", 2}, {"phone", 4}}));
}

TEST(Awards, OnlyThoseThatWaitCountAgainstTheLimit) {
  std::vector<Award> record;
  record.reserve(waiting_awards);
  for (Amount number = 0; number < waiting_awards; ++number) record.push_back({std::to_string(number)});
  const std::array<Award, 2> twice{Award{"new"}, Award{"new"}};
  EXPECT_EQ(record_awards(record, twice).error().kind, Kind::too_many_awards);
  record[0].arrived = true;
  EXPECT_EQ(record_awards(record, twice)->size(), record.size() + 1);
}

TEST(Bench, APartyKeepsWhatTheRulesStopSettling) {
  swords::SwordsGame game;
  const Bench high(game, json(R"({"power_level": "high"})"), Json::object());
  const Json file = json(R"({"game": "swords", "power_level": "low"})");
  EXPECT_EQ(high.seated(file), json(R"({"game": "swords", "rules": {"power_level": "high"}})"));
  const Bench open = high.under(Json::object());
  EXPECT_TRUE(includes(open.seated(high.seated(file)), json(R"({"power_level": "high"})")));
  EXPECT_TRUE(includes(open.seated(file), json(R"({"power_level": "low"})")));
  EXPECT_EQ(open.under(json(R"({"power_level": "low"})")).defaults(), Json::object());
}

}  // namespace
}  // namespace muster::party
