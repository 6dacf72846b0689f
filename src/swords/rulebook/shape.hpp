#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/reader.hpp"

// The one description of the tables. The reader, the JSON Schema, the editor, the columns of a spreadsheet
// and the words for what house rules change all follow it. It is constant data, so it costs no time at
// start-up.
namespace muster::swords {

struct Reading;
struct TableReading;

/// One key of a row: what it holds, what people call it, and which member it is read into.
struct Shape {
  enum class Type : std::uint8_t {
    integer,
    decimal,
    money,
    flag,
    name,
    text,
    word,
    link,  ///< to a row of `table`
    list,
    map,   ///< keyed by the rows of `table`
    rows,  ///< a small table of its own
    object,
  };
  /// How a cell is written, where the type alone does not say.
  enum class Notation : std::uint8_t { plain, price, attack, shot, defence, guard, armour, grant };
  using Store = void (*)(void* row, Reader& value, const Shape& shape, const Reading& reading);

  Type type = Type::integer;
  /// Of a list or a map whose `parts` are empty.
  Type element_type = Type::integer;
  Notation notation = Notation::plain;
  bool needed = false;
  /// A list of one may be written without its brackets.
  bool may_be_bare = false;
  std::int32_t min = 0;
  std::int32_t max = limits::quantity;
  std::uint32_t most_entries = limits::list_entries;
  /// An object without a key stands for its parts, which are then keys of the row itself.
  std::string_view key;
  std::string_view label;
  std::string_view help;
  /// Other headings of its column, with "|" between them.
  std::string_view aliases;
  /// The heading under which the editor folds it away.
  std::string_view group;
  /// Keys of tables, with a space between them.
  std::string_view table;
  std::string_view separator = ", ";
  /// What a word may be. An integer may be its first word instead, which is read as -1.
  std::span<const std::string_view> words;
  const Shape* first_part = nullptr;
  std::size_t part_count = 0;
  /// Null where the table's own code reads the key.
  Store store = nullptr;

  constexpr std::span<const Shape> parts() const { return {first_part, part_count}; }

  /// One entry of a list or a map.
  constexpr Shape element() const {
    if (part_count > 0) return *first_part;
    return {.type = element_type, .min = min, .max = max, .table = table, .words = words};
  }

  template <class Value>
  constexpr Shape with(Value Shape::* member, std::type_identity_t<Value> value) const {
    Shape changed = *this;
    changed.*member = value;
    return changed;
  }

  constexpr Shape required() const { return with(&Shape::needed, true); }
  constexpr Shape bare() const { return with(&Shape::may_be_bare, true); }
  constexpr Shape from(Amount lowest) const { return with(&Shape::min, static_cast<std::int32_t>(lowest)); }
  constexpr Shape up_to(Amount highest) const {
    return with(&Shape::max, static_cast<std::int32_t>(highest));
  }
  constexpr Shape at_most(std::uint32_t entries) const { return with(&Shape::most_entries, entries); }
  constexpr Shape note(std::string_view text) const { return with(&Shape::help, text); }
  constexpr Shape also(std::string_view headings) const { return with(&Shape::aliases, headings); }
  constexpr Shape under(std::string_view heading) const { return with(&Shape::group, heading); }
  constexpr Shape written_as(Notation how) const { return with(&Shape::notation, how); }
  constexpr Shape or_word(std::span<const std::string_view> word) const { return with(&Shape::words, word); }
  constexpr Shape split_by(std::string_view between) const { return with(&Shape::separator, between); }
  constexpr Shape made_of(std::span<const Shape> shapes) const {
    return with(&Shape::first_part, shapes.data()).with(&Shape::part_count, shapes.size());
  }

  /// A list of such values.
  constexpr Shape list() const { return with(&Shape::element_type, type).with(&Shape::type, Type::list); }
  /// One such value for any of the rows of `tables`.
  constexpr Shape by(std::string_view tables) const {
    return list().with(&Shape::type, Type::map).with(&Shape::table, tables);
  }

  /// Reads the value into `member`, following links into `linked` (table_reading.hpp).
  template <auto member, auto linked = nullptr>
  constexpr Shape into() const;
};

constexpr Shape typed_key(Shape::Type type, std::string_view key, std::string_view label) {
  return {.type = type, .key = key, .label = label};
}
constexpr Shape number_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::integer, key, label);
}
constexpr Shape signed_key(std::string_view key, std::string_view label) {
  return number_key(key, label).from(-limits::quantity);
}
constexpr Shape money_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::money, key, label);
}
constexpr Shape flag_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::flag, key, label);
}
constexpr Shape name_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::name, key, label);
}
constexpr Shape text_key(std::string_view key, std::string_view label) {
  return typed_key(Shape::Type::text, key, label);
}
constexpr Shape note_key() { return text_key("note", "Note").also("Notes|Description|What it does"); }
constexpr Shape word_key(std::string_view key, std::string_view label,
                         std::span<const std::string_view> words) {
  return typed_key(Shape::Type::word, key, label).or_word(words);
}
constexpr Shape link_key(std::string_view key, std::string_view label, std::string_view tables) {
  return typed_key(Shape::Type::link, key, label).with(&Shape::table, tables);
}
constexpr Shape object_key(std::string_view key, std::string_view label, std::span<const Shape> parts) {
  return typed_key(Shape::Type::object, key, label).made_of(parts);
}
/// A list of lists, maps or objects.
constexpr Shape list_key(std::string_view key, std::string_view label, const Shape& element) {
  return typed_key(Shape::Type::list, key, label).made_of({&element, 1}).split_by("; ");
}
constexpr Shape map_key(std::string_view key, std::string_view label, std::string_view tables,
                        const Shape& element) {
  return typed_key(Shape::Type::map, key, label).made_of({&element, 1}).with(&Shape::table, tables);
}
constexpr Shape modifiers_key(std::string_view key = "modifiers") {
  return signed_key(key, "Modifiers").by("attributes derived").note("Such as: Strength +2, Reach -1");
}

struct TableShape {
  std::string_view key;
  std::string_view label;
  /// What one row is called. Empty for a table without rows, whose keys are its own.
  std::string_view noun;
  std::string_view help;
  std::span<const Shape> keys;
  /// Rows that the formulas name, which cannot be removed.
  std::span<const std::string_view> fixed_rows;
  /// No row can be added.
  bool closed = false;
  /// It cannot be left without rows.
  bool needs_rows = false;
  /// Where its rows have no names, but say more about those of this other table.
  std::string_view rows_of;
  /// How many of the first keys name a row that was given no name.
  std::size_t naming_keys = 0;

  /// Every table's rows are declared before any is read, so that rows can link to later ones.
  struct Code {
    void (*declare)(TableReading& reading, const TableShape& shape) = nullptr;
    void (*read)(TableReading& reading, const TableShape& shape) = nullptr;
  } code;

  bool has_rows() const { return !noun.empty(); }
};

/// In the order in which they are read.
std::span<const TableShape* const> table_shapes();

/// By key or label, in any letter case. Null when there is none.
const TableShape* find_table_shape(std::string_view typed);

}  // namespace muster::swords
