#include <array>

#include "core/operation.hpp"
#include "core/party/moves.hpp"
#include "server/body.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

/// Finishes the body.
party::Sent sent_in(Body& body) {
  // A name for each run, since a restored database would otherwise count other writes under the same numbers.
  static const std::string this_run = new_public_id();
  party::Sent sent{.revision = body.version("revision"),
                   .lineage = party::read_lineage(body["lineage"]),
                   .stand_in = this_run};
  const Reader character = body["character"].required();
  body.finish();
  sent.file = or_refuse(file_argument(character), "character");
  return sent;
}

Write saving(party::Decided<party::Seat> decided) {
  return [seat = or_refuse(std::move(decided))](Call& now, Records& records) mutable {
    SeatRow& row = now.seat.value();
    records.store.save_awards(row.table_id, seat.number, row.seat.awards, seat.awards);
    row.seat = std::move(seat);
    records.store.save(row);
  };
}

}  // namespace

Write take_seat(const Call& call, const Engine& engine) {
  Body body(call.request);
  party::Seat seat{.player = body.name("player"),
                   .dice_state = bench_of(engine, call.table).referee().deal(random_word())};
  body.finish();
  return [seat = std::move(seat)](Call& now, Records& records) mutable {
    if (records.store.count_seats(now.table.id) >= limits::seats) {
      throw Refusal(Status::conflict, "table_full",
                    say("This table has its limit of {} seats. Ask the GM to remove one.", limits::seats));
    }
    now.new_token = new_token();
    seat.number = ++now.table.seats_dealt;
    records.store.save(SeatRow{now.table.id, hash_of(now.new_token), seat});
  };
}

Write remove_seat(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) { records.store.remove(now.seat.value()); };
}

Write replace_seat_token(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) {
    now.new_token = new_token();
    now.seat.value().token_hash = hash_of(now.new_token);
    records.store.save(*now.seat);
  };
}

Write hand_in(const Call& call, const Engine& engine) {
  Body body(call.request);
  const Amount version = body.version("version");
  return saving(party::hand_in(bench_of(engine, call.table), call.seat.value().seat, sent_in(body), version,
                               call.table.terms.version));
}

Write share_play(const Call& call, const Engine& engine) {
  Body body(call.request);
  return saving(party::share_play(bench_of(engine, call.table), call.seat.value().seat, sent_in(body)));
}

Write give_verdict(const Call& call, const Engine& engine) {
  constexpr std::array<std::string_view, 2> verdicts{"approved", "returned"};
  Body body(call.request);
  party::Verdict verdict{.version = body.version("version"),
                         .table_version = body.version("table_version"),
                         .approves = body["status"].required().one_of(verdicts) == 0,
                         .note = body["note"].text()};
  body.finish();
  return saving(party::give_verdict(bench_of(engine, call.table), call.seat.value().seat, std::move(verdict),
                                    call.table.terms.version));
}

}  // namespace muster::server
