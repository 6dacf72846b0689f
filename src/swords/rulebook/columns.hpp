#pragma once

#include <string>
#include <vector>

#include "swords/rulebook/shape.hpp"

// A table as people see it: columns with labels, and cells of text written as the shop prints them.
namespace muster::swords {

struct TableColumn {
  /// Where its value is in a row, such as {"requires", "talent"}.
  std::vector<std::string_view> path;
  std::string label;
  std::string_view group;
  const Shape* shape = nullptr;

  /// "requires.talent".
  std::string key() const;
  /// Null where the row has no such value.
  const Json* value_in(const Json& row) const;
  /// The guard is part of the Defence cell, and a column of its own only in other people's spreadsheets.
  bool is_shown() const { return shape->notation != Shape::Notation::guard; }
};

/// The name first, where rows have one.
std::vector<TableColumn> columns_of(const TableShape& table);

/// `source` is all the tables, in which links are looked up. Empty where the row has no value.
std::string cell_text(const TableColumn& column, const Json& row, const Json& source);

/// What a row is called. It need not be in `source`.
std::string row_name(const TableShape& table, std::string_view id, const Json& row, const Json& source);

/// The row with this id or name in one of `tables`, which are keys with a space between them, or null.
const Json::Member* linked_row(std::string_view tables, std::string_view typed, const Json& source);

/// The parts of a text, trimmed, without the empty ones. What is in round brackets stays together.
std::vector<std::string_view> split_at(std::string_view text, std::span<const std::string_view> separators);
inline std::vector<std::string_view> split_at(std::string_view text, std::string_view separator) {
  return split_at(text, {&separator, 1});
}

}  // namespace muster::swords
