#pragma once

#include <algorithm>

#include "swords/workshop/spreadsheet.hpp"

namespace muster::swords {

/// What one column of a spreadsheet is.
struct Heading {
  std::string text;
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
};

/// A heading as it is compared: "Max_per-Category:" is "maxpercategory".
std::string heading_key(std::string_view heading);

/// The row near the top that names the most columns.
Header find_header(const Spreadsheet& sheet, const TableShape& table,
                   const std::vector<TableColumn>& columns);

}  // namespace muster::swords
