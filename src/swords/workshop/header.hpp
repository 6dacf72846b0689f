#pragma once

#include <algorithm>

#include "swords/workshop/spreadsheet.hpp"

namespace muster::swords {

/// What one column of a spreadsheet is.
struct Heading {
  std::string text;
  /// 0 is A.
  std::size_t position = 0;
  const TableColumn* column = nullptr;
  bool is_id = false;
  /// What is in brackets after it, as in "Price (sp)".
  std::string unit;

  bool known() const { return column || is_id; }
};

struct Header {
  std::size_t row = 0;
  std::vector<Heading> headings;

  std::size_t known() const {
    return static_cast<std::size_t>(std::ranges::count_if(headings, &Heading::known));
  }
  /// By a column's key, or "id". Null where the sheet lacks it.
  const Heading* find(std::string_view key) const;
};

/// 0 is A, and 26 is AA.
std::string column_letters(std::size_t at);

/// The path of a problem with a cell: "row 4, column C (Price)".
std::string cell_place(std::size_t row_number, const Heading& heading);

/// A heading as it is compared: "Max_per-Category:" is "maxpercategory".
std::string heading_key(std::string_view heading);

/// The row near the top that names the most columns, or the first of the widest where none names any.
Header find_header(const Spreadsheet& sheet, const TableShape& table,
                   const std::vector<TableColumn>& columns);

/// Drops an Id column that only numbers the rows, and gives a sentence for each column that is left out or
/// whose unit Muster does not convert.
std::vector<std::string> settle_columns(Header& header, const Spreadsheet& sheet,
                                        const std::vector<TableColumn>& columns);

/// Why no row can be read under this header.
std::vector<Problem> header_problems(const Header& header, const TableShape& table,
                                     const std::vector<TableColumn>& columns);

}  // namespace muster::swords
