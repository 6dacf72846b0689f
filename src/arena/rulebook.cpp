#include "arena/rulebook.hpp"

#include "arena/quiz.hpp"
#include "core/embedded.hpp"

namespace muster::embedded {
std::span<const PreparedJson> arena_rules();
}

namespace muster::arena {
namespace {

int small_number(const Reader& value, int fallback = 0) { return static_cast<int>(value.quantity(fallback)); }

void read_class(Class& row, Reader& entry, const Rulebook& rules) {
  row.byte = small_number(entry["byte"]);
  row.health_die = small_number(entry["health_die"]);
  row.spell_point_quarters = static_cast<int>(4 * entry["spell_points"].decimal(0, 3));
  row.starts_drained = entry["starts_drained"].flag();
  row.night_vision = entry["night_vision"].flag();
  row.level_2_experience = small_number(entry["level_2"]);
  row.armour = entry["armour"].names();
  row.shields = entry["shields"].names();
  row.weapons = entry["weapons"].names();
  for (const std::string& id : entry["suits"].names())
    row.suits.push_back(rules.attributes.require(id, entry).value_or(Id<Named>{}).index);
  row.note = entry["note"].text();
}

Attributes read_row_of_attributes(const Reader& list) {
  Attributes values{};
  std::size_t at = 0;
  for (const Reader& value : list.elements()) values[at++ % attribute_count] = small_number(value);
  return values;
}

void read_race(Race& row, Reader& entry) {
  row.province = entry["province"].name();
  row.trait = entry["trait"].text();
  row.night_vision = entry["night_vision"].flag();
  row.base_by_gender = {read_row_of_attributes(entry["male"]), read_row_of_attributes(entry["female"])};
  row.names_by_gender = {entry["male_names"].names(), entry["female_names"].names()};
  row.cities = entry["cities"].names();
  row.original_cities = small_number(entry["original_cities"], cities_per_province);
}

std::vector<NameStep> read_name_steps(const Reader& list) {
  std::vector<NameStep> steps;
  for (Reader& step : list.elements()) {
    if (step.json().as_string()) {
      steps.push_back({.text = step.name()});
    } else if (step.is_object()) {
      steps.push_back({.list = static_cast<std::size_t>(step["list"].quantity()),
                       .chance = small_number(step["chance"])});
    } else {
      steps.push_back({.list = static_cast<std::size_t>(step.quantity())});
    }
  }
  return steps;
}

template <class Row, class ReadRow>
void read_table(Table<Row>& table, const Reader& rows, ReadRow read_row) {
  table.declare_rows(rows);
  table.read_rows(rows, read_row);
}

}  // namespace

Rulebook read_rulebook(Findings& findings) {
  Json all = Json::object();
  for (const PreparedJson& file : embedded::arena_rules()) all.add_all(file.json());
  Reader tables(all, findings);
  Rulebook rules;
  rules.attributes.declare_rows(tables["attributes"].required());
  rules.genders.declare_rows(tables["genders"]);
  read_table(rules.dice, tables["dice"],
             [](Described& row, Reader& entry) { row.note = entry["note"].text(); });
  read_table(rules.weapons, tables["weapons"], [](Weapon& row, Reader& entry) {
    row.most_damage = small_number(entry["most_damage"]);
    row.kilos = entry["kilos"].decimal(0, 100);
  });
  read_table(rules.spells, tables["spells"],
             [](Spell& row, Reader& entry) { row.number = small_number(entry["number"]); });
  read_table(rules.classes, tables["classes"].required(),
             [&](Class& row, Reader& entry) { read_class(row, entry, rules); });
  read_table(rules.races, tables["races"].required(), [&](Race& row, Reader& entry) {
    read_race(row, entry);
    Reader steps = tables["name_steps"][row.id].required();
    row.name_steps_by_gender = {read_name_steps(steps["male"]), read_name_steps(steps["female"])};
  });
  rules.weapon_names = tables["weapon_names"].names();
  rules.shield_names = tables["shield_names"].names();
  Reader advice = tables["advice"].required();
  rules.weights = {
      {}, small_number(advice["other"]), small_number(advice["bonus_point"]), small_number(advice["rolls"])};
  for (const Reader& weight : advice["suited"].elements())
    rules.weights.suited.push_back(small_number(weight));
  rules.quiz = read_quiz(tables, rules);
  return rules;
}

Json attributes_json(const Rulebook& rules, const Attributes& values) {
  Json::Object members;
  members.reserve(attribute_count);
  for (std::size_t at = 0; at < attribute_count; ++at)
    members.emplace_back(rules.attribute(at).id, values[at]);
  return members;
}

}  // namespace muster::arena
