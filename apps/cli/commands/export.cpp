#include <algorithm>

#include "api/csv.hpp"
#include "api/exchange.hpp"
#include "cli/character_stream.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/csv_line.hpp"
#include "cli/inputs.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

std::vector<std::string> format_words() {
  const std::vector<std::string_view> formats = export_formats(Engine());
  return {formats.begin(), formats.end()};
}

std::string export_format_argument(const Arguments& arguments) {
  std::string word = fold(printable(*arguments.text("--to")));
  if (std::ranges::count(format_words(), word) == 0)
    throw CommandError(say("--to: must be {}, not {}.", either(format_words()), in_quotes(word)));
  return word;
}

Exit run_export(const Arguments& arguments) {
  const Engine engine;
  const std::string format = export_format_argument(arguments);
  const Json rules = rules_argument(engine, arguments);
  std::string header = format == csv_format ? csv_line(csv_header()) : "";
  if (arguments.has("--excel") && format != csv_format) throw CommandError("--excel: is only for --to csv.");
  if (arguments.has("--excel")) header.insert(0, byte_order_mark);

  // Like check, it carries on past a character that it cannot read.
  Exit exit = Exit::done;
  const auto report = [&](const CommandError& error) {
    complain(error.what());
    exit = std::max(exit, error.exit());
  };
  for (const std::string& path : arguments.list("FILE")) {
    std::optional<CharacterStream> stream;
    try {
      stream.emplace(path);
    } catch (const CommandError& error) {
      report(error);
      continue;
    }
    while (const std::optional<CharacterStream::Entry> entry = stream->next()) {
      Result<std::string> text =
          entry->json.and_then([&](const Json& file) { return engine.open(file, rules); })
              .and_then([&](const auto& character) -> Result<std::string> {
                if (format == csv_format) return csv_line(csv_cells(*character));
                return export_character(engine, *character, format);
              });
      if (text) {
        print(std::exchange(header, "") + *text);
        continue;
      }
      for (Problem& problem : text.error().problems)
        problem.line = entry->line > 0 ? entry->line : problem.line;
      report(CommandError(text.error(), source_name(path)));
    }
  }
  return exit;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "Print characters for Roll20 or a spreadsheet",
      R"(roll20-vttes is a file for the VTT Enhancement Suite, a free browser extension, to import into Roll20's Song
of Swords sheet. roll20-script is a Mod script that does the same with a paid account, and roll20 a line of JSON
with the sheet's fields. csv has a row for each character of either game. A file may hold one character on
each line.

Examples:
  muster export ysolde.json --to roll20-vttes > ysolde.roll20.json
  muster export party/*.json --to csv --excel > party.csv)",
      {{.name = "FILE",
        .help = "Character files, or - for standard input",
        .required = true,
        .repeats = true},
       {.name = "--to",
        .help = "roll20-vttes, roll20-script, roll20 or csv",
        .value_name = "FORMAT",
        .required = true,
        .suggestions = format_words()},
       {"--excel", "Start the CSV with a byte-order mark, without which Excel garbles accents"},
       rules_parameter()},
      run_export};
}

}  // namespace muster::cli
