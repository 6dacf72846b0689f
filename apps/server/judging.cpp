#include "server/judging.hpp"

#include <limits>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"

namespace muster::server {
namespace {

/// Besides those that have not arrived.
constexpr std::size_t latest_awards = 6;
constexpr std::size_t most_differences = 500;

}  // namespace

const Engine& this_threads_engine() {
  thread_local const Engine engine;
  return engine;
}

Json stored_json(const std::string& text) {
  return parse_json(text, {.bytes = std::numeric_limits<std::size_t>::max()}).value();
}

std::unique_ptr<Referee> referee_of(const Engine& engine, const GameTable& table) {
  return engine.game(table.game).value()->referee();
}

Bench::Bench(const Engine& engine, const GameTable& table)
    : engine_(engine),
      table_(table),
      referee_(referee_of(engine, table)),
      rules_(stored_json(table.rules)),
      defaults_(stored_json(table.defaults)) {}

Result<Judged> Bench::judge(const Seat& seat, Json file) const {
  return judge_under(rules_, seat, std::move(file));
}

Result<Judged> Bench::judge_under(const Json& rules, const Seat& seat, Json file) const {
  Result<Game*> game = engine_.game_of(file);
  if (!game) return failure_of(game);
  if ((*game)->id() != table_.game) {
    return unreadable("game", say("this table plays {}, not {}.", engine_.game(table_.game).value()->name(),
                                  (*game)->name()));
  }
  return referee_->judge(with_defaults(std::move(file), defaults_), rules, seat.dice_state);
}

Report Bench::unreadable_report(const Seat& seat, const Failure& failure) const {
  Report report{.game = table_.game, .rules = Json::object()};
  const Json file = stored_json(seat.character);
  if (const Json* name = file.find("name"); name && name->as_string()) report.name = *name->as_string();
  for (const Problem& problem : failure.problems)
    report.error("file", "unreadable", problem.path, describe(problem));
  return report;
}

Report Bench::report_on(const Seat& seat) const {
  Result<Judged> judged = judge(seat, stored_json(seat.character));
  return judged ? std::move(judged->report) : unreadable_report(seat, judged.error());
}

Result<Json> Bench::with_play(const Seat& seat, Json current) const {
  // Both as the engine writes them, so that two spellings of one entry are the same entry.
  const auto saved = [&](Json file) {
    return judge(seat, std::move(file)).map([](const Judged& judged) { return judged.character->file(); });
  };
  Result<Json> now = saved(std::move(current));
  if (!now) return now;
  return saved(stored_json(seat.character)).map([&](Json handed_in) {
    return referee_->with_play(std::move(handed_in), *now);
  });
}

Json Bench::changes_since(const Json& rules, const std::string& file, const Seat& seat,
                          const Ledger& now) const {
  const Result<Judged> before = judge_under(rules, seat, stored_json(file));
  Differences found = before ? differences(before->character->ledger(), now) : Differences();
  drop_rules_line(found);
  if (found.size() > most_differences) found.resize(most_differences);
  return to_json(found);
}

Json Bench::awards_json(const Seat& seat) const {
  Json list = Json::array();
  if (seat.awards.empty()) return list;
  std::vector<Award> awards;
  awards.reserve(seat.awards.size());
  for (const StoredAward& award : seat.awards)
    awards.push_back(
        {say("{}-{}", table_.public_id, award.number), stored_json(award.entry), award.withdrawn});
  const std::vector<bool> arrived = referee_->arrived(stored_json(seat.character), awards);
  for (std::size_t at = 0; at < awards.size(); ++at) {
    if (arrived[at] && at + latest_awards < awards.size()) continue;
    list.push(Json()
                  .add("number", seat.awards[at].number)
                  .add("id", awards[at].id)
                  .add("text", referee_->award_text(awards[at].entry))
                  .add("entry", awards[at].entry)
                  .add("withdrawn", awards[at].withdrawn)
                  .add("arrived", static_cast<bool>(arrived[at])));
  }
  return list;
}

std::string Bench::seat_text(const Seat& seat) const {
  Json json = Json()
                  .add("number", seat.number)
                  .add("player", seat.player)
                  .add("version", seat.version)
                  .add("revision", seat.revision)
                  .add("status", seat.status)
                  .add("note", seat.note);
  if (seat.dice_state != 0) json.add("state", seat.dice_state);
  if (seat.character.empty()) return to_line(json);

  json.add_if_any("awards", awards_json(seat));
  const bool is_new = !seat.baseline.empty() && seat.status != seat.baseline_status;
  const bool rules_are_new = !seat.past_rules.empty() && seat.past_rules != table_.rules;
  // Only the ledger is kept, so that no two versions are in memory together.
  std::optional<Ledger> now;
  if (const Result<Judged> judged = judge(seat, stored_json(seat.character))) {
    json.add("report", to_json(judged->report)).add("summary", to_json(judged->summary));
    if (is_new || rules_are_new) now = judged->character->ledger();
  } else {
    json.add("report", to_json(unreadable_report(seat, judged.error())));
  }
  if (now && is_new) {
    json.add("since", Json()
                          .add("status", seat.baseline_status)
                          .add("changes", changes_since(rules_, seat.baseline, seat, *now)));
  }
  if (now && rules_are_new)
    json.add_if_any("rule_changes", changes_since(stored_json(seat.past_rules), seat.character, seat, *now));
  return open_for(json, "character") + seat.character + '}';
}

std::string table_text(const GameTable& table) {
  const Json json = Json()
                        .add("id", table.public_id)
                        .add("name", table.name)
                        .add("game", table.game)
                        .add("version", table.version)
                        .add_if_any("defaults", stored_json(table.defaults));
  return open_for(json, "rules") + table.rules + '}';
}

std::string open_for(const Json& object, std::string_view key) {
  std::string text = to_line(object);
  text.pop_back();
  if (!object.as_object()->empty()) text += ',';
  return text + to_line(key) + ':';
}

}  // namespace muster::server
