#include <algorithm>

#include "arena/present/install_listings.hpp"
#include "cli/arena/game_dir.hpp"
#include "cli/arena/options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/spreadsheets.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

Document contents(const Game& game, const Json& tables) {
  Grid grid{.columns = {{"Table"}, {"Entries", true}}};
  for (const auto& [id, table] : *tables.as_object()) {
    const std::size_t size = table.as_object()  ? table.as_object()->size()
                             : table.as_array() ? table.as_array()->size()
                                                : 1;
    grid.rows.push_back({id, std::to_string(size)});
  }
  return {.title = std::string(game.name()),
          .sections = {{.blocks = {std::move(grid)}}},
          .footer = say("See one with: muster list {} TABLE", game.id())};
}

void keep_rows_with(Document& document, const std::string& text) {
  const auto lacks_text = [&](const std::vector<std::string>& row) {
    return fold(join(row, " ")).find(text) == std::string::npos;
  };
  std::size_t kept = 0;
  for (Section& section : document.sections) {
    std::erase_if(section.blocks, [](const Block& block) { return !std::holds_alternative<Grid>(block); });
    for (Block& block : section.blocks) {
      std::erase_if(std::get<Grid>(block).rows, lacks_text);
      kept += std::get<Grid>(block).rows.size();
    }
  }
  if (kept == 0) document.subtitle = say("No entry mentions {}.", in_quotes(text));
}

bool is_from_install(std::string_view table) {
  return std::ranges::any_of(arena::install_table_names, [&](std::string_view name) {
    return fold(title_of(name)) == fold(title_of(table));
  });
}

/// The attribute table of Arena's program. Being without it is an error only when a part of it was asked for.
std::optional<arena::AttributeTable> install_argument(const Game& game, const Arguments& arguments) {
  const bool needed =
      game.id() == "arena" && is_from_install(printable(arguments.text("TABLE").value_or("")));
  if (!arguments.has("--game-dir")) {
    if (needed)
      throw CommandError("That table is read from your copy of Arena. Give its folder with --game-dir.");
    return std::nullopt;
  }
  if (game.id() != "arena") throw CommandError("--game-dir: is only for Arena.");
  GameDir folder(arguments);
  Result<arena::AttributeTable> table = folder.install().attribute_table();
  folder.tell_notes();
  if (table || needed) return must(std::move(table));
  complain(describe(table.error()));
  return std::nullopt;
}

bool wants_csv(const Arguments& arguments) {
  const std::string format = fold(printable(arguments.text("--format").value_or("text")));
  if (format != "text" && format != "csv")
    throw CommandError(say("--format: must be text or csv, not {}.", in_quotes(format)));
  return format == "csv";
}

/// This is how a GM tries a file of rules, so it says what every character under them would be told.
void tell_misreadings(Game& game, const Json& rules, const std::string& source) {
  const Report report = must(game.open(Json::object(), rules), source)->report();
  for (const Issue& error : report.errors) {
    if (error.section == "file") complain(describe(Problem{error.field, error.message}, source));
  }
}

Exit run_list(const Arguments& arguments) {
  const Engine engine;
  Game& game = game_argument(engine, arguments);
  const Json rules = rules_argument(engine, arguments);
  const std::optional<arena::AttributeTable> install = install_argument(game, arguments);
  Json tables = must(game.tables(rules));
  if (!rules.is_null()) tell_misreadings(game, rules, source_name(*arguments.text("--rules")));
  if (install) tables.add_all(install_tables_json(*install, arena_rules()));
  const std::string table =
      arguments.has("TABLE") ? must(find_table(tables, printable(*arguments.text("TABLE")))) : "";
  if (wants_csv(arguments)) {
    if (game.id() != "swords" || table.empty() || arguments.has("--json") || arguments.has("--find"))
      throw CommandError(
          "--format csv: writes one whole table, as in: muster list swords items --format csv");
    print(table_as_csv(rules, table));
    return Exit::done;
  }
  if (arguments.has("--json")) {
    print(to_line(table.empty() ? tables : *tables.find(table)) + '\n');
    return Exit::done;
  }
  Document document = table.empty() ? contents(game, tables) : must(game.table_document(table, rules));
  for (const std::string_view name : arena::install_table_names) {
    if (!install || (!table.empty() && table != name)) continue;
    document.sections.push_back(install_listing(name, *install, arena_rules()));
    // Alone, it is already under the page's title.
    if (table == name) document.sections.back().title.clear();
  }
  if (arguments.has("--find")) keep_rows_with(document, fold(printable(*arguments.text("--find"))));
  print(render(std::move(document), Format::text, text_style()));
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "Show what there is to choose from",
          R"(Examples:
  muster list swords
  muster list swords boons
  muster list swords items --find spear
  muster list swords races --rules our-table.json --json
  muster list swords items --format csv > items.csv
  muster list arena monsters --game-dir ~/ARENA)",
          {{.name = "GAME", .help = "swords or arena", .required = true, .suggestions = {"swords", "arena"}},
           {.name = "TABLE", .help = "Without one, the tables are listed"},
           {"--find", "Show only the entries that mention this (not with --json)", "TEXT"},
           {.name = "--format",
            .help = "text, or csv for a spreadsheet",
            .value_name = "FORMAT",
            .suggestions = {"text", "csv"}},
           {"--rules", "House rules to apply first", "FILE"},
           game_dir_parameter(", for its races, guards and monsters"),
           json_parameter()},
          run_list};
}

}  // namespace muster::cli
