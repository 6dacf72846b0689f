#pragma once

#include "core/field_table.hpp"
#include "swords/sections/build.hpp"

// Finds the number field that an edit names, and says how it is set. Each borrows the build.
namespace muster::swords {

/// For a field of the form. `set` changes a copy of the choices.
Counter form_counter(const Build& build, FieldName name, std::function<void(Choices&, Amount)> set);

template <class Row>
Result<Id<Row>> row_named(const Table<Row>& table, FieldName typed) {
  if (const std::optional<Id<Row>> id = table.find(typed.id)) return *id;
  Unknown unknown = table.unknown(typed.id);
  return (unknown.banned.empty() ? unreadable : refused)(typed.text(), std::move(unknown.message));
}

/// For choices that hold a number for each row of a table.
template <auto Rows, auto Numbers>
Result<Counter> number_counter(const Build& build, FieldName typed) {
  return row_named(build.tables.*Rows, typed).map([&](auto id) {
    return form_counter(build, {typed.group, (build.tables.*Rows)[id].id},
                        [id](Choices& choices, Amount value) { (choices.*Numbers)[id.index] = value; });
  });
}

Result<Counter> perk_counter(const Build& build, FieldName typed);
Result<Counter> packet_counter(const Build& build, FieldName typed);
/// "skills" counts the whole level, and "bought_skills" what is bought on top of the packets.
Result<Counter> skill_counter(const Build& build, FieldName typed);
Result<Counter> asset_counter(const Build& build, FieldName typed);
/// An item of the catalogue, or one of the player's own by its name.
Result<Counter> item_counter(const Build& build, FieldName typed);
Result<Counter> school_level_counter(const Build& build, FieldName typed);

}  // namespace muster::swords
