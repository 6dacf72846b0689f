#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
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

Exit run(const Arguments& arguments) {
  const Engine engine;
  Game& game = game_argument(engine, arguments);
  const Json rules = rules_argument(engine, arguments);
  const Json tables = must(game.tables(rules));
  const std::string table =
      arguments.has("TABLE") ? must(find_table(tables, printable(*arguments.text("TABLE")))) : "";
  if (arguments.has("--json")) {
    print(to_line(table.empty() ? tables : *tables.find(table)) + '\n');
    return Exit::done;
  }
  Document document = table.empty() ? contents(game, tables) : must(game.table_document(table, rules));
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
  muster list swords races --rules our-table.json --json)",
          {{.name = "GAME", .help = "swords or arena", .required = true, .suggestions = {"swords", "arena"}},
           {.name = "TABLE", .help = "Without one, the tables are listed"},
           {"--find", "Show only the entries that mention this (not with --json)", "TEXT"},
           {"--rules", "House rules to apply first", "FILE"},
           json_parameter()},
          run};
}

}  // namespace muster::cli
