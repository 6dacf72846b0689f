#include <algorithm>
#include <set>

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

/// What the table's rules have settled so far and `rules` leave open, so that the party stays as it is.
Json defaults_under(const Referee& referee, const GameTable& table, const Json& rules) {
  Json defaults = with_defaults(referee.settled_by(stored_json(table.rules)), stored_json(table.defaults));
  const Json settled = referee.settled_by(rules);
  for (const Json::Member& member : *settled.as_object()) defaults.erase(member.key);
  return defaults;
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

/// Those asked for, or with none named, all that have a character.
std::vector<Amount> receivers(const Store& store, Amount table_id, const std::set<Amount>& asked) {
  std::vector<Amount> able = store.seats_handed_in(table_id);
  if (able.empty() || !std::ranges::includes(able, asked)) {
    throw Refusal(Status::conflict, "not_handed_in",
                  "Nothing was given, because only a seat that has handed in a character can get an award.");
  }
  return asked.empty() ? able : std::vector(asked.begin(), asked.end());
}

}  // namespace

Write open_table(const Call& call, const Engine& engine) {
  Body body(call.request);
  GameTable table{.name = body.name("name"), .public_id = new_public_id()};
  const std::string game = body["game"].required().name();
  const Reader rules = body["rules"];
  body.finish();
  table.game = or_refuse(engine.game(game))->id();
  table.rules = to_line(checked_rules(engine, table.game, rules));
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
  expect_version(seen, call.table.version, "The table has been changed");
  const Json rules = checked_rules(engine, call.table.game, argument);
  return [name = std::move(name), text = to_line(rules),
          defaults = to_line(defaults_under(*referee_of(engine, call.table), call.table, rules))](
             Call& now, Records& records) {
    if (text != now.table.rules) records.store.keep_past_rules(now.table);
    now.table.name = name;
    now.table.rules = text;
    now.table.defaults = defaults;
    ++now.table.version;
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

Write give_award(const Call& call, const Engine& engine) {
  Body body(call.request);
  const Reader named = body["seats"];
  std::set<Amount> asked;
  for (const Reader& seat : named.elements()) asked.insert(seat.required().quantity());
  if (named.present() && asked.empty()) named.fail("must name a seat, or be left out to mean all.");
  std::vector<std::string> entries;
  for (const Json& entry : referee_of(engine, call.table)->read_award(body.reader()))
    entries.push_back(to_line(entry));
  body.finish();

  return [asked = std::move(asked), entries = std::move(entries)](Call& now, Records& records) {
    for (const Amount seat : receivers(records.store, now.table.id, asked)) {
      if (records.store.count_awards(now.table.id, seat) + std::ssize(entries) > limits::awards_a_seat) {
        throw Refusal(Status::conflict, "too_many_awards",
                      say("Nothing was given, because seat {} has had its limit of {} awards.", seat,
                          limits::awards_a_seat));
      }
      Amount number = now.table.awards_given;
      for (const std::string& entry : entries) records.store.add_award(now.table.id, seat, {++number, entry});
    }
    now.table.awards_given += std::ssize(entries);
  };
}

Write withdraw_award(const Call& /*call*/, const Engine& /*engine*/) {
  return [](Call& now, Records& records) {
    if (!records.store.withdraw_award(now.table.id, now.number))
      throw Refusal(Status::not_found, "not_found", "This table has no such award.");
  };
}

}  // namespace muster::server
