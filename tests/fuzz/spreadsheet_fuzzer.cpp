// The input is the key of a table on a line, and then rows of cells with tabs between them. Whatever is
// imported must open as house rules, and importing its own export must change nothing.
#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "fuzz/exercise.hpp"
#include "swords/workshop/spreadsheet.hpp"

using namespace muster;
using namespace muster::swords;

namespace {

Spreadsheet cells_in(std::string_view text) {
  Spreadsheet sheet{{""}};
  for (const char c : text) {
    if (c == '\n')
      sheet.push_back({""});
    else if (c == '\t')
      sheet.back().emplace_back();
    else
      sheet.back().back() += c == '\v' ? '\n' : c;
  }
  return sheet;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static Library library;
  static const HouseRules book = *HouseRules::open(library, {});
  const std::string_view text = fuzz::text_of(data, size);
  if (!check_utf8(text)) return 0;
  const Spreadsheet sheet = cells_in(text);
  const TableShape* table = find_table_shape(sheet.front().front());
  if (!table) return 0;
  const Result<ImportedTable> imported = from_spreadsheet(library, book, *table, {sheet});
  if (!imported) {
    fuzz::require(!imported.error().problems.empty(), "a refusal has a reason");
    return 0;
  }
  const Result<Json> file = parse_json(to_line(imported->rules.file));
  fuzz::require(file && library.open(*file), "an import opens");
  const HouseRules& rules = imported->rules;
  const Result<ImportedTable> again =
      from_spreadsheet(library, rules, *table, {to_spreadsheet(rules, *table)});
  fuzz::require(again.has_value(), again ? "" : "an export imports, but: " + describe(again.error()));
  fuzz::require(library.differences(rules.book, again->rules.book).empty(), "an export imports unchanged");
  return 0;
}
