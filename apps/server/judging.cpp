#include "server/judging.hpp"

#include <limits>

#include "core/json_parse.hpp"
#include "core/message.hpp"
#include "server/tokens.hpp"

namespace muster::server {
namespace {

/// What was stored had passed the limits, but writing it out again can lengthen it.
Json stored_json(const std::string& text) {
  return parse_json(text, {.bytes = std::numeric_limits<std::size_t>::max()}).value();
}

/// A block's tiles, or the rows of a grid that gives each a value or a level.
void add_figures(Json& figures, const Block& block) {
  const auto add = [&](const std::string& label, const std::string& value) {
    figures.push(Json().add("label", label).add("value", value));
  };
  if (const auto* tiles = std::get_if<Tiles>(&block)) {
    for (const Fact& fact : tiles->facts) add(fact.label, fact.value);
  }
  const auto* grid = std::get_if<Grid>(&block);
  if (!grid || grid->columns.size() < 2) return;
  if (grid->columns[1].title == "Value" || grid->columns[1].title == "Level") {
    for (const auto& row : grid->rows) add(row[0], row[1]);
  }
}

/// The main figures of the sheet, for setting characters side by side.
Json summary_json(const Document& sheet) {
  Json groups = Json::array();
  for (const Section& section : sheet.sections) {
    Json figures;
    for (const Block& block : section.blocks) add_figures(figures, block);
    if (!figures.is_null())
      groups.push(Json().add("title", section.title).add("figures", std::move(figures)));
  }
  return Json().add("subtitle", sheet.subtitle).add("groups", std::move(groups));
}

/// For a character that new rules have made unreadable.
Report report_of(const Failure& failure, const GameTable& table, const Json& file) {
  Report report{.game = table.game, .rules = Json::object()};
  if (const Json* name = file.find("name"); name && name->as_string()) report.name = *name->as_string();
  for (const Problem& problem : failure.problems)
    report.error("file", "unreadable", problem.path, describe(problem));
  return report;
}

}  // namespace

Amount deal_dice(const GameTable& table) {
  // Odd, as a hashed seed is: those states have the generator's full cycle.
  return table.game == "arena" ? random_word() | 1U : 0;
}

Result<Judged> judge(const Engine& engine, const GameTable& table, const Seat& seat, const Json& file) {
  if (const Json* named = file.find("game"); named && named->as_string()) {
    const Result<Game*> game = engine.game(*named->as_string());
    if (game && (*game)->id() != table.game) {
      return unreadable("game", say("this table plays {}, not {}.", engine.game(table.game).value()->name(),
                                    (*game)->name()));
    }
  }
  auto character = engine.open(file, stored_json(table.rules));
  if (!character) return failure_of(character);
  Report report = (*character)->report();
  if (seat.dice_state != 0 && (*character)->file().slot("state") != Json(seat.dice_state)) {
    report.error(
        "dice", "not_dealt", "state",
        say("These are not the dice that the table dealt to this seat, whose state is {}.", seat.dice_state));
  }
  return Judged{std::move(*character), std::move(report)};
}

Json table_json(const GameTable& table) {
  return Json()
      .add("name", table.name)
      .add("game", table.game)
      .add("rules", stored_json(table.rules))
      .add("version", table.version);
}

Json seat_json(const Engine& engine, const GameTable& table, const Seat& seat) {
  Json json = Json()
                  .add("number", seat.number)
                  .add("player", seat.player)
                  .add("version", seat.version)
                  .add("status", seat.status)
                  .add("note", seat.note);
  if (seat.dice_state != 0) json.add("state", seat.dice_state);
  if (seat.character.empty()) return json;

  const Json file = stored_json(seat.character);
  const Result<Judged> judged = judge(engine, table, seat, file);
  json.add("character", file)
      .add("report", to_json(judged ? judged->report : report_of(judged.error(), table, file)));
  if (judged) json.add("summary", summary_json(judged->character->sheet_document()));
  return json;
}

}  // namespace muster::server
