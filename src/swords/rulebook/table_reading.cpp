#include "swords/rulebook/table_reading.hpp"

#include <cmath>

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

std::optional<Effect::Target> read_target(const Reader& name, const Reading& reading) {
  const Tables& tables = reading.tables;
  const std::string typed = fold(name.name());
  if (std::ranges::count(figure_names, typed) > 0) return name.word<Figure>(figure_names);
  if (const auto id = tables.derived.find(typed)) return *id;
  if (const auto id = tables.attributes.find(typed)) return *id;
  if (const auto id = reading.links.find(tables.skills, typed, name)) return *id;
  return std::nullopt;
}

}  // namespace

std::span<const TableShape* const> table_shapes() {
  static const std::vector<const TableShape*> all = [] {
    std::vector<const TableShape*> shapes;
    for (const auto group : {campaign_tables, skill_tables, perk_tables, origin_tables, school_tables,
                             item_tables, play_tables, combat_tables, casting_tables}) {
      for (const TableShape& shape : group()) shapes.push_back(&shape);
    }
    return shapes;
  }();
  return all;
}

const TableShape* find_table_shape(std::string_view typed) {
  const std::string wanted = fold(title_of(typed));
  for (const TableShape* shape : table_shapes()) {
    if (wanted == fold(title_of(shape->key)) || wanted == fold(shape->label)) return shape;
  }
  return nullptr;
}

void read_keys(void* row, Reader& entry, std::span<const Shape> keys, const Reading& reading) {
  for (const Shape& shape : keys) {
    if (shape.key.empty()) {
      shape.store(row, entry, shape, reading);
      continue;
    }
    Reader value = entry[shape.key];
    if (shape.needed) value.required();
    if (shape.store && value.present()) shape.store(row, value, shape, reading);
  }
}

void read_plain(Amount& number, const Reader& value, const Shape& shape) {
  if (shape.type == Shape::Type::decimal)
    number = std::llround(value.decimal(shape.min, shape.max) * weight_unit);
  else if (!shape.words.empty() && value.json().as_string() && fold(value.name()) == shape.words.front())
    number = -1;
  else
    number = value.required().integer(shape.min, shape.max, number);
}

void read_plain(bool& flag, const Reader& value, const Shape& /*shape*/) { flag = value.flag(); }
void read_plain(Money& money, const Reader& value, const Shape& /*shape*/) { money = value.money(); }

void read_plain(std::string& text, const Reader& value, const Shape& shape) {
  if (shape.type == Shape::Type::word)
    text = shape.words[value.one_of(shape.words)];
  else
    text = shape.type == Shape::Type::text ? value.text() : value.name();
}

void require_length(const Reader& list, Amount needed, std::string_view each) {
  const Json::Array* entries = list.required().json().as_array();
  if (entries && std::ssize(*entries) < needed)
    list.fail(say("is too short: it has {}, and needs {}, one for each {}.", entries->size(), needed, each));
}

Modifiers read_modifiers(const Reader& object, const Reading& reading) {
  Modifiers modifiers;
  for (const auto& [key, value] : object.members()) {
    if (const auto derived = reading.tables.derived.find(key)) {
      modifiers.derived.push_back({*derived, value.modifier()});
    } else if (const auto attribute = reading.links.find(reading.tables.attributes, key, value)) {
      if (std::ranges::count(modifiers.attributes, *attribute, &Rated<Attribute>::id) > 0)
        value.fail("is given twice.");
      modifiers.attributes.push_back({*attribute, value.modifier()});
    }
  }
  return modifiers;
}

std::vector<Effect> read_effects(const Reader& list, const Shape& shape, const Reading& reading) {
  std::vector<Effect> effects;
  for (Reader& entry : list.elements()) {
    Effect effect;
    read_value(effect, entry, shape.element(), reading);
    if (const auto on = read_target(entry["on"], reading)) {
      effect.on = *on;
      effects.push_back(std::move(effect));
    }
  }
  return effects;
}

std::vector<Named> banned_rows(const TableReading& reading, const TableShape& shape) {
  std::vector<Named> rows;
  const Json* table = reading.banned.find(shape.key);
  if (!table) return rows;
  Findings ignored;
  for (auto& [id, row] : Reader(*table, ignored).members())
    rows.emplace_back(read_named(id, row)).ban = row["ban"].text();
  return rows;
}

void check_rows(TableReading& reading, const TableShape& shape) {
  Reader rows = reading.root[shape.key];
  for (const std::string_view id : shape.fixed_rows) {
    if (const Reader row = rows[id]; !row.present()) row.fail("cannot be removed: the formulas need it.");
  }
  if (shape.needs_rows && rows.json() == Json::object()) rows.fail(say("needs at least one {}.", shape.noun));
  if (!shape.closed) return;
  for (const auto& [id, row] : rows.members()) {
    if (std::ranges::count(shape.fixed_rows, id) == 0)
      row.fail("cannot be added: Muster has no formula for it.");
  }
}

}  // namespace muster::swords
