#pragma once

#include "swords/workshop/draft.hpp"

// Tables to and from the cells of a spreadsheet. The apps turn files into cells and back.
namespace muster::swords {

using Spreadsheet = std::vector<std::vector<std::string>>;

/// What a reader of CSV made of a text.
struct ReadCells {
  Spreadsheet rows;
  /// Whether it stopped at the row after these, where a quote does not close at the end of a cell.
  bool broken = false;
};

inline constexpr std::size_t spreadsheet_columns = 200;
inline constexpr std::string_view spreadsheet_separators = ",;\t|";
/// The header is among so many rows at the top.
inline constexpr std::size_t header_rows = 50;

/// Refuses, with those there are, a table that house rules cannot change.
Result<const TableShape*> table_called(std::string_view typed);

/// A header, and every row that is allowed.
Spreadsheet to_spreadsheet(const HouseRules& rules, const TableShape& table);

/// How much the first rows look like this table. The separator that gives the most is the one that a file
/// uses.
std::size_t likeness(const Spreadsheet& sheet, const TableShape& table);

struct ImportedRow {
  enum class Outcome { added, changed, same };

  /// From 1, as a spreadsheet numbers them.
  std::size_t number = 0;
  std::string id;
  std::string name;
  Outcome outcome = Outcome::same;
  /// Its cells, or those that change.
  std::string summary;
};

struct ImportedTable {
  HouseRules rules;
  std::vector<ImportedRow> rows;
  /// What was left out or taken as it stands, in sentences.
  std::vector<std::string> notes;
};

/// Adds the rows, or changes those of the same id or name: all or none. A problem's path is like
/// "row 4, column C (Price)".
Result<ImportedTable> from_spreadsheet(Library& library, const HouseRules& rules, const TableShape& table,
                                       const ReadCells& cells);

}  // namespace muster::swords
