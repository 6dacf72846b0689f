#include "api/exchange.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/read_cells.hpp"
#include "cli/spreadsheets.hpp"
#include "core/encoding.hpp"

namespace muster::cli {
namespace {

void tell_notes(std::string_view heading, const std::vector<std::string>& notes) {
  if (!notes.empty()) tell(heading);
  for (const std::string& note : notes) tell("  " + note);
}

Exit import_table(const Engine& engine, const Arguments& arguments) {
  const std::string path = arguments.text("--output").value_or("-");
  if (path != "-") require_new_file(path);
  const std::string text = rules_from_csv(rules_argument(engine, arguments),
                                          printable(*arguments.text("--table")), *arguments.text("FILE"));
  if (path == "-") {
    print(text);
  } else {
    create_file(path, text);
    tell(say("Created {}.", path));
  }
  return Exit::done;
}

Exit run_import(const Arguments& arguments) {
  const Engine engine;
  if (arguments.has("--table")) return import_table(engine, arguments);
  if (arguments.has("--rules")) throw CommandError("--rules: is only for a spreadsheet, with --table.");
  const std::string source = *arguments.text("FILE");
  const std::string bytes = read_file(source);
  refuse_containers(bytes, source_name(source), "SAVEENGN file or the character");
  const Imported imported = must(import_character(engine, bytes), source_name(source));
  const std::string text = must(file_text(*imported.character), source_name(source));
  const std::string path = arguments.text("--output").value_or("-");
  if (path == "-")
    print(text);
  else
    create_file(path, text);

  tell_notes("Inferred:", imported.inferred);
  tell_notes("Left out:", imported.left_out);
  const Report report = imported.character->report();
  std::vector<std::string> errors;
  errors.reserve(report.errors.size());
  for (const Issue& error : report.errors) errors.push_back(error.message);
  tell_notes("Imported whole, but not a legal starting character:", errors);
  if (path != "-") tell(say("Created {}.", path));
  return Exit::done;
}

}  // namespace

Command import_command() {
  return {
      "import",
      "Read a save of the Song of Swords builder by Glidias, or a spreadsheet",
      R"(A save has no edition, power level, PCP or skill packets. Muster infers the cheapest that explain the
character, and lists on standard error what it inferred or left out.

With --table, FILE is a CSV, and the result is the house rules that add or change its rows. Columns are headed
as in "muster list swords TABLE --format csv". Standard error says what each row becomes.

Examples:
  muster import huscarl.txt
  muster import huscarl.txt -o huscarl.json
  muster import polearms.csv --table items --rules our-table.json -o new-rules.json)",
      {{.name = "FILE", .help = "The save or the CSV, or - for standard input", .required = true},
       {.name = "--table",
        .help = "The table that a CSV has rows of",
        .value_name = "TABLE",
        .suggestions = {"items", "boons", "banes", "races", "arc_prices", "wounds"}},
       {"--rules", "House rules to add the rows to", "FILE"},
       {"-o,--output", "The file to create; one that exists is never overwritten", "FILE"}},
      run_import};
}

}  // namespace muster::cli
