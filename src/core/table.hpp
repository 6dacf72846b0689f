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
  /// For a row that the rules do not allow, the sentence that says which rule that is.
  std::string ban;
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
  /// Where the text names a banned row, its name.
  std::string banned;

  /// Of the error in a report.
  std::string_view code() const { return banned.empty() ? "unknown_id" : "banned"; }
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

/// What a table keeps of a banned row: only its name, or all of it, so that a character who holds it, or once
/// did, adds up as before.
enum class Kept { name, row };

/// Rows in file order. `Row` derives from Named. Banned rows are neither listed nor counted, and only a
/// character's own choices lead to them.
template <class Row>
class Table {
 public:
  /// `noun` is what one row is called in messages.
  explicit Table(std::string_view noun, Kept kept = Kept::name) : noun_(noun), kept_(kept) {}

  void add(Row row) {
    index_.add(row, allowed_++);
    rows_.push_back(std::move(row));
  }

  /// Adds a row for each member of `table`, with its id and name. The rest is read by `read_rows`, so that
  /// rows can refer to each other and to tables that come later.
  void declare_rows(const Reader& table, std::vector<Named> banned = {}) {
    auto members = table.members();
    rows_.reserve(members.size() + banned.size());
    for (auto& [id, listed] : members) {
      Reader entry = std::move(listed);
      Row row{};
      static_cast<Named&>(row) = read_named(id, entry);
      add(std::move(row));
    }
    for (Named& named : banned) {
      banned_index_.add(named, rows_.size());
      static_cast<Named&>(rows_.emplace_back()) = std::move(named);
    }
  }

  template <class ReadRow>
  void read_rows(const Reader& table, ReadRow read_row) {
    read_from(0, table, read_row);
  }

  /// `table` has the banned rows, in the order that they were declared.
  template <class ReadRow>
  void read_banned_rows(const Reader& table, ReadRow read_row) {
    if (kept_ == Kept::row) read_from(allowed_, table, read_row);
  }

  const Row& operator[](Id<Row> id) const { return rows_[id.index]; }
  Row& operator[](Id<Row> id) { return rows_[id.index]; }
  Id<Row> id_of(const Row& row) const { return {static_cast<std::size_t>(&row - rows_.data())}; }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.begin() + static_cast<std::ptrdiff_t>(allowed_); }
  std::size_t size() const { return allowed_; }
  bool empty() const { return allowed_ == 0; }
  /// The length of a list that any id of this table can index, a banned row's too.
  std::size_t id_count() const { return rows_.size(); }

  std::optional<Id<Row>> find(std::string_view typed) const { return id_in(index_, typed); }

  /// The same among the rows that a character can hold, which a banned row that is kept whole is.
  std::optional<Id<Row>> find_held(std::string_view typed) const {
    const std::optional<Id<Row>> id = find(typed);
    return id || kept_ == Kept::name ? id : id_in(banned_index_, typed);
  }

  Unknown unknown(std::string_view typed, bool suggest = true) const {
    if (const std::optional<Id<Row>> id = id_in(banned_index_, typed))
      return {std::string(typed), rows_[id->index].ban, rows_[id->index].name};
    return index_.unknown(noun_, typed, suggest);
  }

  /// An allowed row, or why the text names none.
  Ref<Row> link(std::string_view typed, Findings& findings) const {
    if (const std::optional<Id<Row>> id = find(typed)) return {id};
    return {.unknown = unknown(typed, !id_in(banned_index_, typed) && findings.may_suggest(2 * size()))};
  }

  /// For a character's choice, where an unknown id is kept and shows as an error in the report.
  Ref<Row> refer(std::string_view typed, Findings& findings) const {
    if (const std::optional<Id<Row>> id = find_held(typed)) return {id};
    return link(typed, findings);
  }

  /// The same, where a missing or empty value is no choice.
  Ref<Row> refer(const Reader& value) const {
    const std::string typed = value.name();
    return typed.empty() ? Ref<Row>{} : refer(typed, value.findings());
  }

  /// For the rules' own references, where an unknown id makes the file unreadable.
  std::optional<Id<Row>> require(std::string_view typed, const Reader& place) const {
    const Ref<Row> ref = link(typed, place.findings());
    if (ref.unknown) place.fail(ref.unknown->message);
    return ref.id;
  }

  /// The choice as it is saved: the id, the unknown text, or null.
  Json saved(const Ref<Row>& ref) const {
    if (ref) return rows_[ref.id->index].id;
    return ref.unknown ? Json(ref.unknown->typed) : Json();
  }

 private:
  static std::optional<Id<Row>> id_in(const NameIndex& names, std::string_view typed) {
    const std::optional<std::size_t> index = names.find(typed);
    return index ? std::optional(Id<Row>{*index}) : std::nullopt;
  }

  template <class ReadRow>
  void read_from(std::size_t at, const Reader& table, ReadRow read_row) {
    for (auto& [id, listed] : table.members()) {
      // A reader keeps every key that it was asked for, so each goes as soon as its row is read.
      Reader entry = std::move(listed);
      entry["name"];
      if (at >= allowed_) entry["ban"];
      read_row(rows_[at++], entry);
      entry.unknown_members();
    }
  }

  std::string_view noun_;
  Kept kept_;
  /// The allowed rows, and then the banned ones.
  std::vector<Row> rows_;
  std::size_t allowed_ = 0;
  NameIndex index_;
  NameIndex banned_index_;
};

}  // namespace muster
