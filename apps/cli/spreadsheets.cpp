#include "cli/spreadsheets.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/csv_line.hpp"
#include "cli/files.hpp"
#include "cli/read_cells.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "swords/workshop/spreadsheet.hpp"

namespace muster::cli {
namespace {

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
      must(from_spreadsheet(library, house, shape, read_cells(path, shape)), source_name(path));
  tell_outcomes(imported);
  const std::string text = to_pretty(imported.rules.file);
  return text.size() > limits::file_bytes ? to_line(imported.rules.file) + '\n' : text;
}

}  // namespace muster::cli
