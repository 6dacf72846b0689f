#include "server/table_routes.hpp"

#include <array>
#include <limits>

#include "api/operations.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/replies.hpp"
#include "server/tokens.hpp"

namespace muster::server {
namespace {

/// A request's JSON body. What is read from it counts only once `finish` has returned.
class Body {
 public:
  explicit Body(const Request& request)
      : json_(or_refuse(parse_json(request.body, {.nesting = limits::nesting + 1}))),
        reader_(json_, findings_) {}

  Reader operator[](std::string_view key) { return reader_[key]; }

  std::string name(std::string_view key) {
    const Reader field = reader_[key].required();
    std::string typed(trim(field.name()));
    if (typed.empty() && field.json().as_string() && !findings_.failed()) field.fail("must not be blank.");
    return typed;
  }

  Amount version(std::string_view key) {
    return reader_[key].required().integer(0, std::numeric_limits<std::int32_t>::max());
  }

  /// A misspelt key is refused: "rule" for "rules" would otherwise open a table with the default ones.
  void finish() {
    reader_.unknown_members();
    for (const Problem& unknown : findings_.warnings()) findings_.error(unknown.path, unknown.message);
    if (findings_.failed()) throw Refusal(findings_.failure().value());
  }

 private:
  Json json_;
  Findings findings_;
  Reader reader_;
};

/// Never null, which would let a character's own rules stand.
std::string checked_rules(const Call& call, const Reader& argument) {
  Json rules = argument.present() ? or_refuse(file_argument(argument), "rules") : Json::object();
  if (rules.as_object()) {
    Json& game = rules.slot("game");
    const bool agrees =
        game.is_null() || (game.as_string() &&
                           or_refuse(call.engine.game(*game.as_string()), "rules")->id() == call.table.game);
    if (!agrees)
      throw Refusal(unreadable("game", "these rules are for another game than the table's.").value(),
                    "rules");
    game = call.table.game;
  }
  or_refuse(call.engine.check_rules(rules), "rules");
  return to_line(rules);
}

void expect_version(Amount seen, Amount current, std::string_view what_changed) {
  if (seen == current) return;
  throw Refusal(Status::conflict, "stale",
                say("{} since you last looked, so nothing was saved. Look again first.", what_changed));
}

Seat seat_of(const Call& call) {
  std::optional<Seat> seat = call.store.seat(call.table.id, call.seat_number);
  if (!seat)
    throw Refusal(Status::not_found, "not_found", "This table has no such seat. It may have been removed.");
  return std::move(*seat);
}

std::string join_token_of(const Call& call) {
  return unseal(call.table.sealed_join_token, call.token).value();
}

void set_tokens(GameTable& table, std::string_view gm_token, std::string_view join_token) {
  table.gm_hash = hash_of(gm_token);
  table.join_hash = hash_of(join_token);
  table.sealed_join_token = seal(join_token, gm_token);
}

Json party_json(const Call& call) {
  const auto each_seat = [&](const Seat& seat) { return seat_json(call.engine, call.table, seat); };
  return Json()
      .add("table", table_json(call.table))
      .add("join_token", join_token_of(call))
      .add("addresses", call.addresses.shared())
      .add("seats_dealt", call.table.seats_dealt)
      .add("seats", json_list(call.store.seats(call.table.id), each_seat));
}

Json place_json(const Call& call, const Seat& seat) {
  return Json().add("table", table_json(call.table)).add("seat", seat_json(call.engine, call.table, seat));
}

/// Saves the table under a new GM's token, which is in this answer and is never seen again.
Response answer_with_new_gm_token(Call& call, const std::string& join_token, Status status) {
  const std::string gm_token = new_token();
  set_tokens(call.table, gm_token, join_token);
  call.store.save(call.table);
  call.token = gm_token;
  return json_response(party_json(call).add("gm_token", gm_token), status);
}

Response open_table(Call& call) {
  Body body(call.request);
  call.table.name = body.name("name");
  const std::string game = body["game"].required().name();
  const Reader rules = body["rules"];
  body.finish();
  call.table.game = or_refuse(call.engine.game(game))->id();
  call.table.rules = checked_rules(call, rules);

  if (call.store.count_tables() >= limits::tables) {
    throw Refusal(Status::insufficient_storage, "server_full",
                  say("This server has its limit of {} tables. One must be closed first.", limits::tables));
  }
  if (const Amount wait = call.new_tables.take(HourlyLimit::Clock::now()).count(); wait > 0) {
    throw Refusal(Status::too_many_requests, "too_many_tables",
                  say("This server opens at most {} tables an hour. Try again in {}.",
                      limits::new_tables_an_hour, Count{ceil_div(wait, 60), "minute"}))
        .with_header("Retry-After", std::to_string(wait));
  }
  return answer_with_new_gm_token(call, new_token(), Status::created);
}

Response show_party(Call& call) { return json_response(party_json(call)); }

Response change_table(Call& call) {
  Body body(call.request);
  const Amount seen = body.version("version");
  call.table.name = body.name("name");
  const Reader rules = body["rules"].required();
  body.finish();
  expect_version(seen, call.table.version, "The table has been changed");
  call.table.rules = checked_rules(call, rules);
  ++call.table.version;
  call.store.save(call.table);
  return show_party(call);
}

Response close_table(Call& call) {
  call.store.remove(call.table);
  return response_of(Status::no_content, {});
}

Response replace_gm_token(Call& call) {
  return answer_with_new_gm_token(call, join_token_of(call), Status::ok);
}

Response replace_join_token(Call& call) {
  set_tokens(call.table, call.token, new_token());
  call.store.save(call.table);
  return show_party(call);
}

Response give_verdict(Call& call) {
  constexpr std::array<std::string_view, 2> verdicts{"approved", "returned"};
  Seat seat = seat_of(call);
  Body body(call.request);
  const Amount seen = body.version("version");
  const Amount seen_table = body.version("table_version");
  seat.status = verdicts[body["status"].required().one_of(verdicts)];
  seat.note = body["note"].text();
  body.finish();

  expect_version(seen, seat.version, "The player has handed in a new version");
  expect_version(seen_table, call.table.version, "The table has been changed");
  if (seat.character.empty()) {
    throw Refusal(Status::conflict, "not_handed_in", "This player has not handed in a character yet.");
  }
  if (seat.status == "approved") {
    const Json report = seat_json(call.engine, call.table, seat).slot("report");
    if (*report.find("valid") != Json(true)) {
      throw Refusal(Status::unprocessable, "illegal",
                    "This character breaks the table's rules. Return it, or change the rules.",
                    Json().add("report", report));
    }
  }
  call.store.save(seat);
  return show_party(call);
}

Response remove_seat(Call& call) {
  call.store.remove(seat_of(call));
  return show_party(call);
}

Response show_invitation(Call& call) { return json_response(Json().add("table", table_json(call.table))); }

Response take_seat(Call& call) {
  Body body(call.request);
  const std::string player = body.name("player");
  body.finish();
  if (call.store.count_seats(call.table.id) >= limits::seats) {
    throw Refusal(Status::conflict, "table_full",
                  say("This table has its limit of {} seats. Ask the GM to remove one.", limits::seats));
  }
  const std::string token = new_token();
  const Seat seat{.table_id = call.table.id,
                  .number = ++call.table.seats_dealt,
                  .token_hash = hash_of(token),
                  .player = player,
                  .dice_state = deal_dice(call.table)};
  call.store.save(call.table);
  call.store.save(seat);
  return json_response(place_json(call, seat).add("seat_token", token), Status::created);
}

Response show_seat(Call& call) { return json_response(place_json(call, seat_of(call))); }

Response hand_in(Call& call) {
  Seat seat = seat_of(call);
  Body body(call.request);
  const Amount seen = body.version("version");
  const Reader character = body["character"].required();
  body.finish();
  expect_version(seen, seat.version, "Another version has been handed in from this seat");

  const Json file = or_refuse(file_argument(character), "character");
  const Judged judged = or_refuse(judge(call.engine, call.table, seat, file), "character");
  if (!judged.report.valid()) {
    throw Refusal(Status::unprocessable, "illegal",
                  "This character breaks the table's rules, so it was not handed in.",
                  Json().add("report", to_json(judged.report)));
  }
  seat.character = to_line(file);
  ++seat.version;
  seat.status = "waiting";
  seat.note.clear();
  call.store.save(seat);
  return json_response(place_json(call, seat));
}

constexpr std::array<Route, 12> routes{{
    {"POST", "/api/v1/tables", Role::anyone, open_table},
    {"GET", "/api/v1/table", Role::gm, show_party},
    {"PUT", "/api/v1/table", Role::gm, change_table},
    {"DELETE", "/api/v1/table", Role::gm, close_table},
    {"POST", "/api/v1/table/gm-token", Role::gm, replace_gm_token},
    {"POST", "/api/v1/table/join-token", Role::gm, replace_join_token},
    {"PUT", "/api/v1/table/seats/{number}/verdict", Role::gm, give_verdict},
    {"DELETE", "/api/v1/table/seats/{number}", Role::gm, remove_seat},
    {"GET", "/api/v1/invitation", Role::guest, show_invitation},
    {"POST", "/api/v1/seats", Role::guest, take_seat},
    {"GET", "/api/v1/seat", Role::player, show_seat},
    {"PUT", "/api/v1/seat/character", Role::player, hand_in},
}};

}  // namespace

std::span<const Route> table_routes() { return routes; }

}  // namespace muster::server
