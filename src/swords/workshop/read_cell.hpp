#pragma once

#include "swords/rulebook/columns.hpp"
#include "swords/workshop/typed_text.hpp"

namespace muster::swords {

/// Puts what a cell says into its row, where an empty cell takes the value away. It is cell_text backwards.
/// Whether the value is in range, and whether its links lead anywhere, is left to the reader of the tables.
/// A problem's path is the column's key.
Result<void> write_cell(Json& row, const TableColumn& column, std::string_view text, const Json& source);

/// A cell's text with nothing in it that a spreadsheet would take for a formula, a date or thousands.
std::string for_spreadsheet(const TableColumn& column, std::string text);
/// Without the apostrophe that keeps a cell from being a formula.
std::string_view from_spreadsheet(std::string_view cell);

}  // namespace muster::swords
