#include "arena/present/listings.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

std::string_view kind_name(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

std::vector<std::string> suited_ids(const Class& vocation, const Rulebook& rules) {
  std::vector<std::string> ids;
  ids.reserve(vocation.suits.size());
  for (const std::size_t at : vocation.suits) ids.push_back(rules.attribute(at).id);
  return ids;
}

Json row_json(const Named& /*row*/, const Rulebook& /*rules*/) { return {}; }
Json row_json(const Described& row, const Rulebook& /*rules*/) { return Json().add("note", row.note); }
Json row_json(const Spell& row, const Rulebook& /*rules*/) { return Json().add("number", row.number); }

Json row_json(const Weapon& row, const Rulebook& /*rules*/) {
  return Json().add("damage", say("1-{}", row.most_damage)).add("kilos", row.kilos);
}

Json row_json(const Class& row, const Rulebook& rules) {
  return Json()
      .add("number", row.number())
      .add("kind", kind_name(row.kind()))
      .add("health_die", row.health_die)
      .add("spellcaster", row.casts_spells())
      .add("spell_points", row.spell_point_quarters / 4.0)
      .add("level_2", row.level_2_experience)
      .add("weapon", rules.starting_weapon(row).id)
      .add("weapons", row.weapons)
      .add("armour", row.armour)
      .add("shields", row.shields)
      .add("suits", suited_ids(row, rules))
      .add("abilities", abilities_text(row));
}

Json row_json(const Race& row, const Rulebook& rules) {
  return Json()
      .add("number", rules.races.id_of(row).index)
      .add("province", row.province)
      .add("male", attributes_json(rules, row.base(Gender::male)))
      .add("female", attributes_json(rules, row.base(Gender::female)))
      .add("trait", row.trait)
      .add("male_names", row.names_by_gender[0])
      .add("female_names", row.names_by_gender[1]);
}

template <class Row>
Json table_json(const Table<Row>& table, const Rulebook& rules) {
  Json json = Json::object();
  for (const Row& row : table) {
    Json entry = Json().add("name", row.name);
    entry.add_all(row_json(row, rules));
    json.add(row.id, std::move(entry));
  }
  return json;
}

Json cities_json(const Rulebook& rules) {
  Json cities = Json::array();
  int id = 0;
  for (const Race& race : rules.races) {
    for (const std::string& city : race.cities)
      cities.push(Json().add("id", id++).add("name", city).add("province", race.province));
  }
  return cities;
}

std::vector<Block> class_grids(const Rulebook& rules) {
  Grid figures{.columns = {{"Class"}, {"Kind"}, {"Health die", true}, {"Weapon"}, {"Raise"}, {"Abilities"}}};
  Grid allowed{.columns = {{"Class"}, {"Armour"}, {"Shields"}, {"Weapons"}}};
  for (const Class& row : rules.classes) {
    figures.rows.push_back({row.name, std::string(kind_name(row.kind())), std::to_string(row.health_die),
                            rules.starting_weapon(row).name, join(suited_ids(row, rules), " "),
                            abilities_text(row)});
    allowed.rows.push_back(
        {row.name, allowed_text(row.armour), allowed_text(row.shields), allowed_text(row.weapons)});
  }
  return {std::move(figures), std::move(allowed)};
}

std::vector<Block> race_grids(const Rulebook& rules) {
  Grid homes{.columns = {{"Race"}, {"Province"}, {"Trait"}}};
  Grid bases = attribute_grid({{"Race"}, {"Gender"}}, rules);
  for (const Race& race : rules.races) {
    homes.rows.push_back({race.name, race.province, race.trait});
    for (const Gender gender : {Gender::male, Gender::female})
      add_attribute_row(bases, {race.name, rules.row(gender).id}, race.base(gender));
  }
  return {std::move(homes), std::move(bases)};
}

std::string cell_text(const Json& value) {
  if (value.as_string()) return *value.as_string();
  return value.as_decimal() ? decimal_text(*value.as_decimal()) : std::to_string(*value.as_integer());
}

/// For the tables whose rows hold only words and numbers.
Grid plain_grid(const Json& table) {
  Grid grid;
  const auto add_row = [&](const Json& row) {
    grid.columns.clear();
    grid.rows.emplace_back();
    for (const auto& [key, value] : *row.as_object()) {
      grid.columns.push_back({title_of(key), value.as_string() == nullptr});
      grid.rows.back().push_back(cell_text(value));
    }
  };
  if (table.as_array()) {
    for (const Json& row : *table.as_array()) add_row(row);
  } else {
    for (const auto& [id, row] : *table.as_object()) add_row(Json().add("id", id).add_all(row));
  }
  return grid;
}

}  // namespace

Json tables_json(const Rulebook& rules) {
  return Json()
      .add("classes", table_json(rules.classes, rules))
      .add("races", table_json(rules.races, rules))
      .add("genders", table_json(rules.genders, rules))
      .add("attributes", table_json(rules.attributes, rules))
      .add("dice", table_json(rules.dice, rules))
      .add("weapons", table_json(rules.weapons, rules))
      .add("spells", table_json(rules.spells, rules))
      .add("cities", cities_json(rules));
}

Document listing(std::string_view table, const Rulebook& rules) {
  Section section;
  if (table == "classes") {
    section.blocks = class_grids(rules);
  } else if (table == "races") {
    section.blocks = race_grids(rules);
  } else if (const Json all = tables_json(rules); all.find(table)) {
    section.blocks.emplace_back(plain_grid(*all.find(table)));
  }
  return {.title = title_of(table), .subtitle = "The Elder Scrolls: Arena", .sections = {std::move(section)}};
}

Grid attribute_grid(std::vector<Column> leading, const Rulebook& rules) {
  for (const Named& attribute : rules.attributes) leading.push_back({attribute.id, true});
  return {.columns = std::move(leading)};
}

void add_attribute_row(Grid& grid, std::vector<std::string> leading, const Attributes& values) {
  for (const int value : values) leading.push_back(std::to_string(value));
  grid.rows.push_back(std::move(leading));
}

std::string allowed_text(const std::vector<std::string>& allowed) {
  return allowed.empty() ? "None" : join(allowed);
}

std::string abilities_text(const Class& vocation) {
  std::vector<std::string> sentences;
  if (vocation.casts_spells())
    sentences.push_back(
        say("Casts spells with {} × Intelligence.", decimal_text(vocation.spell_point_quarters / 4.0)));
  if (vocation.has_thief_skills()) sentences.emplace_back("Has a thief's skills.");
  if (vocation.hits_critically()) sentences.emplace_back("Can hit critically.");
  if (!vocation.note.empty()) sentences.push_back(vocation.note);
  return join(sentences, " ");
}

}  // namespace muster::arena
