#include <array>

#include "api/operations.hpp"
#include "core/json_write.hpp"
#include "server/body.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

constexpr std::string_view changed_elsewhere = "This character has been changed from another device";

Refusal illegal(std::string_view message, const Report& report) {
  return {Status::unprocessable, "illegal", message, Json().add("report", to_json(report))};
}

void expect_character(const Seat& seat, std::string_view message) {
  if (seat.character.empty()) throw Refusal(Status::conflict, "not_handed_in", message);
}

}  // namespace

Write take_seat(const Call& call, const Engine& engine) {
  Body body(call.request);
  Seat seat{.player = body.name("player"), .dice_state = referee_of(engine, call.table)->deal(random_word())};
  body.finish();
  return [seat = std::move(seat)](Call& now, Records& records) mutable {
    if (records.store.count_seats(now.table.id) >= limits::seats) {
      throw Refusal(Status::conflict, "table_full",
                    say("This table has its limit of {} seats. Ask the GM to remove one.", limits::seats));
    }
    now.new_token = new_token();
    seat.table_id = now.table.id;
    seat.number = ++now.table.seats_dealt;
    seat.token_hash = hash_of(now.new_token);
    records.store.save(seat);
  };
}

Write remove_seat(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) { records.store.remove(now.seat.value()); };
}

Write hand_in(const Call& call, const Engine& engine) {
  const Seat& seat = call.seat.value();
  Body body(call.request);
  const Amount seen = body.version("version");
  const Amount seen_revision = body["revision"].present() ? body.version("revision") : seat.revision;
  const Reader character = body["character"].required();
  body.finish();
  expect_version(seen, seat.version, "Another version has been handed in from this seat");
  expect_version(seen_revision, seat.revision, changed_elsewhere);

  Json file = or_refuse(file_argument(character), "character");
  std::string text = to_line(file);
  const Report report = or_refuse(Bench(engine, call.table).judge(seat, std::move(file)), "character").report;
  if (!report.valid())
    throw illegal("This character breaks the table's rules, so it was not handed in.", report);
  return [text = std::move(text)](Call& now, Records& records) {
    Seat& changed = now.seat.value();
    changed.character = text;
    ++changed.version;
    ++changed.revision;
    changed.status = "waiting";
    changed.note.clear();
    if (changed.baseline.empty()) changed.rules_version = now.table.version;
    records.store.save(changed);
  };
}

Write share_play(const Call& call, const Engine& engine) {
  const Seat& seat = call.seat.value();
  Body body(call.request);
  const Amount seen = body.version("revision");
  const Reader character = body["character"].required();
  body.finish();
  expect_character(seat, "Hand in the character first.");
  expect_version(seen, seat.revision, changed_elsewhere);

  const Bench bench(engine, call.table);
  std::string text = to_line(
      or_refuse(bench.with_play(seat, or_refuse(file_argument(character), "character")), "character"));
  // Read back, because two files that are within the limits can add up to one that is not.
  const Report report =
      or_refuse(bench.judge(seat, or_refuse(parse_json(text), "character")), "character").report;
  // Play goes on for a character that new rules have made illegal.
  if (!report.valid() && bench.report_on(seat).valid())
    throw illegal("This breaks the table's rules, so the game master does not see it yet.", report);
  return [text = std::move(text)](Call& now, Records& records) {
    Seat& changed = now.seat.value();
    if (changed.character == text) return;
    changed.character = text;
    ++changed.revision;
    records.store.save(changed);
  };
}

Write give_verdict(const Call& call, const Engine& engine) {
  constexpr std::array<std::string_view, 2> verdicts{"approved", "returned"};
  const Seat& seat = call.seat.value();
  Body body(call.request);
  const Amount seen = body.version("version");
  const Amount seen_table = body.version("table_version");
  const std::string_view status = verdicts[body["status"].required().one_of(verdicts)];
  std::string note = body["note"].text();
  body.finish();

  expect_version(seen, seat.version, "The player has handed in a new version");
  expect_version(seen_table, call.table.version, "The table has been changed");
  expect_character(seat, "This player has not handed in a character yet.");
  if (status == "approved") {
    if (const Report report = Bench(engine, call.table).report_on(seat); !report.valid())
      throw illegal("This character breaks the table's rules. Return it, or change the rules.", report);
  }
  return [status, note = std::move(note)](Call& now, Records& records) {
    Seat& changed = now.seat.value();
    changed.status = status;
    changed.note = note;
    if (status == "approved" || changed.baseline_status != "approved") {
      changed.baseline = changed.character;
      changed.baseline_status = status;
      changed.rules_version = now.table.version;
    }
    records.store.save(changed);
  };
}

}  // namespace muster::server
