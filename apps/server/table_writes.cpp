#include "api/operations.hpp"
#include "core/json_write.hpp"
#include "server/body.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "server/writes.hpp"

namespace muster::server {
namespace {

/// Never null, which would let a character's own rules stand.
Json checked_rules(const Engine& engine, std::string_view table_game, const Reader& argument) {
  Json rules = argument.present() ? or_refuse(file_argument(argument), "rules") : Json::object();
  if (rules.as_object()) {
    Json& game = rules.slot("game");
    const bool agrees =
        game.is_null() ||
        (game.as_string() && or_refuse(engine.game(*game.as_string()), "rules")->id() == table_game);
    if (!agrees)
      throw Refusal(unreadable("game", "these rules are for another game than the table's.").value(),
                    "rules");
    game = table_game;
  }
  or_refuse(engine.check_rules(rules), "rules");
  return rules;
}

void set_tokens(GameTable& table, std::string_view gm_token, std::string_view join_token) {
  table.gm_hash = hash_of(gm_token);
  table.join_hash = hash_of(join_token);
  table.sealed_join_token = seal(join_token, gm_token);
}

void make_room_for_a_table(Records& records) {
  if (records.store.count_tables() >= limits::tables) {
    throw Refusal(Status::insufficient_storage, "server_full",
                  say("This server has its limit of {} tables. One must be closed first.", limits::tables));
  }
  if (const Amount wait = records.new_tables.take(HourlyLimit::Clock::now()).count(); wait > 0) {
    throw Refusal(Status::too_many_requests, "too_many_tables",
                  say("This server opens at most {} tables an hour. Try again in {}.",
                      limits::new_tables_an_hour, Count{ceil_div(wait, 60), "minute"}))
        .with_header("Retry-After", std::to_string(wait));
  }
}

}  // namespace

Write open_table(const Call& call, const Engine& engine) {
  Body body(call.request);
  GameTable table{.name = body.name("name"), .public_id = new_public_id()};
  const std::string game = body["game"].required().name();
  const Reader rules = body["rules"];
  body.finish();
  table.game = or_refuse(engine.game(game))->id();
  table.terms.rules = to_line(checked_rules(engine, table.game, rules));
  return [table = std::move(table)](Call& now, Records& records) {
    make_room_for_a_table(records);
    now.table = table;
    now.new_token = new_token();
    set_tokens(now.table, now.new_token, new_token());
  };
}

Write change_table(const Call& call, const Engine& engine) {
  Body body(call.request);
  const Amount seen = body.version("version");
  std::string name = body.name("name");
  const Reader argument = body["rules"].required();
  body.finish();
  or_refuse(party::expect_latest(seen, call.table.terms.version, "The table has been changed"));
  const Json rules = checked_rules(engine, call.table.game, argument);
  party::Terms terms{.rules = to_line(rules),
                     .defaults = to_line(bench_of(engine, call.table).under(rules).defaults()),
                     .version = seen + 1};
  return [name = std::move(name), terms = std::move(terms)](Call& now, Records& records) {
    if (terms.rules != now.table.terms.rules) records.store.keep_past_rules(now.table);
    now.table.name = name;
    now.table.terms = terms;
  };
}

Write close_table(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) { records.store.remove(std::exchange(now.table, {})); };
}

Write replace_gm_token(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& /*records*/) {
    now.new_token = new_token();
    set_tokens(now.table, now.new_token, unseal(now.table.sealed_join_token, now.token).value());
  };
}

Write replace_join_token(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& /*records*/) { set_tokens(now.table, now.token, new_token()); };
}

}  // namespace muster::server
