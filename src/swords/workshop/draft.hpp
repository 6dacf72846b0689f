#pragma once

#include <map>

#include "swords/rulebook/columns.hpp"
#include "swords/rulebook/library.hpp"

// House rules are edited as the tables that they lead to. The patch is then worked out anew, so it never
// holds more than what differs from the book.
namespace muster::swords {

/// What someone typed, by column.
using Cells = std::vector<std::pair<const TableColumn*, std::string>>;

/// House rules that are known to open, with their keys spelt as the tables spell them.
struct HouseRules {
  Json file;
  Rulebook book;
  /// Their edition and packs alone.
  Rulebook base;

  /// Null is the default edition.
  static Result<HouseRules> open(Library& library, Json file);
};

/// One table of a set of house rules, being changed. A table without rows is one row, whose id is its key.
class TableDraft {
 public:
  TableDraft(const HouseRules& rules, const TableShape& shape);

  const TableShape& shape() const { return shape_; }
  const std::vector<TableColumn>& columns() const { return columns_; }
  const Json& source() const { return rules_.book.tables->source; }

  /// The book's rows, banned or not, and then those that were added.
  const std::vector<std::string>& ids() const { return ids_; }
  /// Null for a row that is banned.
  const Json* row(const std::string& id) const;
  /// As the edition or a pack has it. Null for a row that was added.
  const Json* book_row(const std::string& id) const;
  std::string name(const std::string& id) const;
  /// The id of the row, banned or not, with this id or name.
  std::optional<std::string> find(std::string_view typed) const;

  /// Its cells in a line: "Price 3 sp · Weight 2".
  std::string summary(const Json& row) const;
  std::string cell(const TableColumn& column, const Json& row) const;

  /// `row` with the cells written into it. Each problem's path is a column's key.
  Result<Json> written(Json row, const Cells& cells) const;

  /// An id that no row has, for a row of this name. Fails for a name that another row has.
  Result<std::string> new_id(const std::string& name) const;

  /// Adds or replaces a row. Null bans it, or deletes one that was added.
  void put(const std::string& id, Json row);

  /// The house rules with the table as it is now, checked.
  Result<HouseRules> saved(Library& library) const;

 private:
  std::string name_from_keys(const Json& row) const;

  const HouseRules& rules_;
  const TableShape& shape_;
  std::vector<TableColumn> columns_;
  std::vector<std::string> ids_;
  std::map<std::string, const Json*> book_rows_;
  std::map<std::string, Json> rows_;
  std::map<std::string, std::string> ids_by_name_;
};

/// The merge patch of the file that takes out what is in doubt, as far as that is not inside a list.
Json patch_without_doubts(const HouseRules& rules);

/// Where in the tables a problem of the reader is.
struct Place {
  const TableShape* table = nullptr;
  std::string id;
  /// Both empty for a whole row.
  std::string column_key;
  std::string column_label;
};
Place place_of(std::string_view path);

/// The problem as a sentence that says where it is in words, and not as a path.
std::string told(const Problem& problem, const Json& source);

}  // namespace muster::swords
