#include "cli/spreadsheets.hpp"

#include <csv.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/csv_line.hpp"
#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "swords/workshop/spreadsheet.hpp"

namespace muster::cli {
namespace {

using swords::Spreadsheet;

Spreadsheet parse_csv(std::string_view text, char separator) {
  csv_parser parser{};
  // Empty lines count, so that rows have the numbers that a spreadsheet gives them.
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' '; });

  struct Reading {
    Spreadsheet sheet{{}};
    int last_end = 0;
  } reading;
  const auto on_cell = [](void* bytes, std::size_t size, void* data) {
    static_cast<Reading*>(data)->sheet.back().emplace_back(size > 0 ? static_cast<const char*>(bytes) : "",
                                                           size);
  };
  const auto on_row = [](int end, void* data) {
    auto& [sheet, last_end] = *static_cast<Reading*>(data);
    if (end != '\n' || last_end != '\r' || !sheet.back().empty()) sheet.emplace_back();
    last_end = end;
  };
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &reading);
  csv_fini(&parser, on_cell, on_row, &reading);
  csv_free(&parser);
  return std::move(reading.sheet);
}

Spreadsheet read_spreadsheet(const std::string& path, const swords::TableShape& table) {
  const std::string bytes = read_file(path);
  if (bytes.size() > limits::file_bytes)
    throw CommandError(say("{}: is larger than 1 MiB, which is the limit.", source_name(path)));
  if (bytes.starts_with("PK\x03\x04"))
    throw CommandError(say("{}: is a workbook. Save the sheet as CSV, and import that.", source_name(path)));
  const std::string text = Decoder().decode(bytes);
  must(check_utf8(text), source_name(path));
  Spreadsheet best;
  for (const char separator : swords::spreadsheet_separators) {
    Spreadsheet sheet = parse_csv(text, separator);
    if (best.empty() || known_columns(sheet, table) > known_columns(best, table)) best = std::move(sheet);
  }
  return best;
}

void tell_outcomes(const swords::ImportedTable& imported) {
  constexpr std::array<std::string_view, 2> verbs{"adds", "changes"};
  std::array<Amount, 3> counts{};
  for (const swords::ImportedRow& row : imported.rows) {
    const auto outcome = static_cast<std::size_t>(row.outcome);
    ++counts[outcome];
    if (outcome < verbs.size())
      tell(say("Row {} {} {}: {}", row.number, verbs[outcome], row.name, row.summary));
  }
  for (const std::string& note : imported.notes) tell(note);
  tell(say("{} added, {} changed, {} as before.", Count{counts[0], "row"}, counts[1], counts[2]));
}

}  // namespace

std::string table_as_csv(const Json& rules, const std::string& table) {
  swords::Library library;
  const swords::HouseRules house = must(swords::HouseRules::open(library, rules));
  std::string text(is_terminal(Stream::output) ? "" : byte_order_mark);
  for (const std::vector<std::string>& row : to_spreadsheet(house, *must(swords::table_called(table))))
    text += csv_line(row);
  return text;
}

std::string rules_from_csv(const Json& rules, const std::string& table, const std::string& path) {
  swords::Library library;
  const swords::HouseRules house = must(swords::HouseRules::open(library, rules));
  const swords::TableShape& shape = *must(swords::table_called(table), "--table");
  const swords::ImportedTable imported =
      must(from_spreadsheet(library, house, shape, read_spreadsheet(path, shape)), source_name(path));
  tell_outcomes(imported);
  const std::string text = to_pretty(imported.rules.file);
  return text.size() > limits::file_bytes ? to_line(imported.rules.file) + '\n' : text;
}

}  // namespace muster::cli
