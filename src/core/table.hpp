#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reader.hpp"

namespace muster {

/// What every row of a game's table has.
struct Named {
  std::string id;
  std::string name;
};

/// A row's position in its table. Typed, so that a race cannot be taken for a school.
template <class Row>
struct Id {
  std::size_t index = 0;

  friend auto operator<=>(Id, Id) = default;
};

/// Text in a character file that names no row, and the sentence that says so.
struct Unknown {
  std::string typed;
  std::string message;
};

/// A choice from a table as a file holds it: a row, an unknown id that must survive saving, or nothing.
template <class Row>
struct Ref {
  std::optional<Id<Row>> id;
  std::optional<Unknown> unknown;

  explicit operator bool() const { return id.has_value(); }
  Id<Row> operator*() const { return *id; }
  bool operator==(Id<Row> other) const { return id == other; }
};

/// Finds rows by id or display name, in any letter case.
class NameIndex {
 public:
  void add(const Named& row, std::size_t index);
  std::optional<std::size_t> find(std::string_view typed) const;

  /// `There is no race "dwraf". Did you mean "dwarf"?`
  Unknown unknown(std::string_view noun, std::string_view typed, bool suggest) const;

 private:
  std::map<std::string, std::size_t, std::less<>> indices_;
  std::vector<std::string> ids_;
};

/// Reads the id and name of one row of a table, and reports an id that could not be typed in a field's name.
Named read_named(std::string_view id, Reader& row);

/// Rows in file order. `Row` derives from Named.
template <class Row>
class Table {
 public:
  /// `noun` is what one row is called in messages.
  explicit Table(std::string_view noun) : noun_(noun) {}

  void add(Row row) {
    index_.add(row, rows_.size());
    rows_.push_back(std::move(row));
  }

  /// Adds a row for each member of `table`, with its id and name. The rest is read by `read_rows`, so that
  /// rows can refer to each other and to tables that come later.
  void declare_rows(const Reader& table) {
    for (auto& [id, entry] : table.members()) {
      Row row{};
      static_cast<Named&>(row) = read_named(id, entry);
      add(std::move(row));
    }
  }

  template <class ReadRow>
  void read_rows(const Reader& table, ReadRow read_row) {
    auto row = rows_.begin();
    for (auto& [id, entry] : table.members()) {
      entry["name"];
      read_row(*row++, entry);
      entry.unknown_members();
    }
  }

  const Row& operator[](Id<Row> id) const { return rows_[id.index]; }
  Row& operator[](Id<Row> id) { return rows_[id.index]; }
  Id<Row> id_of(const Row& row) const { return {static_cast<std::size_t>(&row - rows_.data())}; }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }
  std::size_t size() const { return rows_.size(); }
  bool empty() const { return rows_.empty(); }

  std::optional<Id<Row>> find(std::string_view typed) const {
    const std::optional<std::size_t> index = index_.find(typed);
    return index ? std::optional(Id<Row>{*index}) : std::nullopt;
  }

  Unknown unknown(std::string_view typed, bool suggest = true) const {
    return index_.unknown(noun_, typed, suggest);
  }

  /// For a character's choice, where an unknown id is kept and shows as an error in the report.
  Ref<Row> refer(std::string_view typed, Findings& findings) const {
    if (const std::optional<Id<Row>> id = find(typed)) return {id};
    return {.unknown = unknown(typed, findings.may_suggest(2 * size()))};
  }

  /// The same, where a missing or empty value is no choice.
  Ref<Row> refer(const Reader& value) const {
    const std::string typed = value.name();
    return typed.empty() ? Ref<Row>{} : refer(typed, value.findings());
  }

  /// For the rules' own references, where an unknown id makes the file unreadable.
  std::optional<Id<Row>> require(std::string_view typed, const Reader& place) const {
    const Ref<Row> ref = refer(typed, place.findings());
    if (ref.unknown) place.fail(ref.unknown->message);
    return ref.id;
  }

  /// The choice as it is saved: the id, the unknown text, or null.
  Json saved(const Ref<Row>& ref) const {
    if (ref) return rows_[ref.id->index].id;
    return ref.unknown ? Json(ref.unknown->typed) : Json();
  }

 private:
  std::string_view noun_;
  std::vector<Row> rows_;
  NameIndex index_;
};

}  // namespace muster
