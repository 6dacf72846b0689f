#pragma once

#include <type_traits>

#include "swords/rulebook/links.hpp"
#include "swords/rulebook/shape.hpp"

// Reads the tables as their shapes describe them. Each NAME_tables.cpp describes a group of tables, and has
// code only for what a shape cannot say, such as one list being as long as another.
namespace muster::swords {

struct Reading {
  const Tables& tables;
  const Links& links;
};

struct TableReading {
  Tables& tables;
  Reader root;
  const Links& links;
  /// By table and id, the rows that house rules remove and those of the packs that are off, each with its
  /// `ban`.
  const Json& banned;

  Reading view() const { return {tables, links}; }

  /// Reads a table with code of its own, whose rows no earlier table refers to.
  template <class Row, class ReadRow>
  void read(Table<Row>& table, std::string_view key, ReadRow read_row) {
    const Reader rows = root[key];
    table.declare_rows(rows);
    table.read_rows(rows, read_row);
  }
};

/// Reads the keys that are present into `row`, which must be of the type that their members are of.
void read_keys(void* row, Reader& entry, std::span<const Shape> keys, const Reading& reading);

/// A decimal is read in thousandths.
void read_plain(Amount& number, const Reader& value, const Shape& shape);
void read_plain(bool& flag, const Reader& value, const Shape& shape);
void read_plain(Money& money, const Reader& value, const Shape& shape);
void read_plain(std::string& text, const Reader& value, const Shape& shape);

/// Reports a list with fewer entries than `needed`, which are "one for each ...".
void require_length(const Reader& list, Amount needed, std::string_view each);

Modifiers read_modifiers(const Reader& object, const Reading& reading);
std::vector<Effect> read_effects(const Reader& list, const Shape& shape, const Reading& reading);

template <class Value, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <auto linked, class Value>
void read_links(Value& out, const Reader& value, const Reading& reading) {
  const auto& table = reading.tables.*linked;
  if constexpr (is_a<Value, std::optional>)
    out = reading.links.find(table, value.name(), value);
  else if constexpr (is_a<typename Value::value_type, Rated>)
    out = reading.links.ratings(table, value);
  else
    out = reading.links.list(table, value);
}

template <class Value>
void read_value(Value& out, Reader& value, const Shape& shape, const Reading& reading) {
  if constexpr (std::is_same_v<Value, Modifiers>) {
    out = read_modifiers(value, reading);
  } else if constexpr (std::is_same_v<Value, std::vector<Effect>>) {
    out = read_effects(value, shape, reading);
  } else if constexpr (is_a<Value, std::optional>) {
    out = typename Value::value_type{};
    read_value(*out, value, shape, reading);
  } else if constexpr (is_a<Value, std::vector>) {
    const Shape element = shape.element();
    for (Reader& entry : value.elements()) read_value(out.emplace_back(), entry, element, reading);
  } else if constexpr (std::is_enum_v<Value>) {
    out = value.word(shape.words, out);
  } else if constexpr (requires { read_plain(out, value, shape); }) {
    read_plain(out, value, shape);
  } else {
    read_keys(&out, value, shape.parts(), reading);
    if (!shape.key.empty()) value.unknown_members();
  }
}

template <class Row, class Value>
Value& member_of(void* row, Value Row::* member) {
  return static_cast<Row*>(row)->*member;
}

template <auto member, auto linked>
void store_member(void* row, Reader& value, const Shape& shape, const Reading& reading) {
  if constexpr (std::is_null_pointer_v<decltype(linked)>)
    read_value(member_of(row, member), value, shape, reading);
  else
    read_links<linked>(member_of(row, member), value, reading);
}

template <auto member, auto linked>
constexpr Shape Shape::into() const {
  return with(&Shape::store, store_member<member, linked>);
}

inline constexpr std::array effect_keys{
    link_key("on", "On", "derived attributes skills").required(),
    signed_key("add", "Add").list().into<&Effect::add>(),
    number_key("percent", "Percent").up_to(1000).into<&Effect::percent>(),
    name_key("when", "When").into<&Effect::when>(),
    flag_key("at_rest", "At rest").into<&Effect::at_rest>(),
    name_key("weapons", "Weapons").list().into<&Effect::weapons>(),
    name_key("details", "Details").list().into<&Effect::details>(),
};
inline constexpr Shape an_effect = object_key("effect", "", effect_keys);

constexpr Shape effects_key() {
  return list_key("effects", "Effects on the sheet", an_effect)
      .split_by("\n")
      .under("More")
      .note("One on each line, such as: On: Riding; Add: 2; When: on your own horse");
}

void check_rows(TableReading& reading, const TableShape& shape);

std::vector<Named> banned_rows(const TableReading& reading, const TableShape& shape);

template <auto table>
void declare_table(TableReading& reading, const TableShape& shape) {
  (reading.tables.*table).declare_rows(reading.root[shape.key], banned_rows(reading, shape));
  check_rows(reading, shape);
}

template <auto table, auto finish>
void read_table(TableReading& reading, const TableShape& shape) {
  const auto read_row = [&](auto& row, Reader& entry) {
    read_keys(&row, entry, shape.keys, reading.view());
    if constexpr (!std::is_null_pointer_v<decltype(finish)>) finish(row, entry, reading);
  };
  Reader rows = reading.root[shape.key];
  if constexpr (is_a<std::remove_reference_t<decltype(reading.tables.*table)>, Table>) {
    (reading.tables.*table).read_rows(rows, read_row);
    // What a banned row says of other rows need no longer hold.
    Findings ignored;
    if (const Json* banned = reading.banned.find(shape.key))
      (reading.tables.*table).read_banned_rows(Reader(*banned, ignored), read_row);
  } else {
    read_row(reading.tables.*table, rows);
    rows.unknown_members();
  }
}

/// Reads a table into a member of Tables. `finish(row, entry, reading)` does what the keys cannot say.
template <auto table, auto finish = nullptr>
inline constexpr TableShape::Code rows_into{declare_table<table>, read_table<table, finish>};
/// The same for a table without rows.
template <auto table, auto finish = nullptr>
inline constexpr TableShape::Code keys_into{nullptr, read_table<table, finish>};

// In this order, each needs only the names of what comes after it.
std::span<const TableShape> campaign_tables();
std::span<const TableShape> skill_tables();
std::span<const TableShape> perk_tables();
std::span<const TableShape> origin_tables();
std::span<const TableShape> school_tables();
std::span<const TableShape> item_tables();
std::span<const TableShape> play_tables();
std::span<const TableShape> combat_tables();
std::span<const TableShape> casting_tables();

}  // namespace muster::swords
