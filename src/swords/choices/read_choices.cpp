#include <set>

#include "core/text.hpp"
#include "swords/choices/choices.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/sections/attributes.hpp"

namespace muster::swords {
namespace {

/// Reads {"id": number} over the defaults in `numbers`.
template <class Row>
void read_numbers(std::vector<Amount>& numbers, const Table<Row>& table, Reader& file, std::string_view map,
                  Choices& choices) {
  std::vector<bool> seen(table.size());
  for (const auto& [key, value] : file[map].members()) {
    Ref<Row> row = table.refer(key, file.findings());
    if (row.unknown) choices.strays.push_back({map, std::move(*row.unknown), value.json()});
    if (!row) continue;
    const std::size_t index = (*row).index;
    if (seen[index]) value.fail("is given twice.");
    seen[index] = true;
    numbers[index] = value.quantity(numbers[index]);
  }
}

void read_bought_skills(Choices& choices, const Reader& object, const Tables& tables) {
  std::set<std::string> seen;
  for (const auto& [key, value] : object.members()) {
    auto name = parse_skill_name(tables, key, false);
    if (!name) {
      Unknown unknown = parse_skill_name(tables, key, value.findings().may_suggest()).error();
      choices.strays.push_back({"bought_skills", std::move(unknown), value.json()});
    } else if (!seen.insert(name->key).second) {
      value.fail("is given twice.");
    } else if (const Amount levels = value.quantity(); levels > 0) {
      choices.bought_skills.push_back({std::move(*name), levels});
    }
  }
}

Story read_story(Reader object, std::span<const std::string_view> keys) {
  Story story;
  if (!object.present()) return story;
  for (const std::string_view key : keys) story.texts.push_back(object[key].text());
  story.unknown_keys = object.unknown_members();
  return story;
}

template <class Row>
std::vector<Learned<Row>> read_learned(const Reader& list, const Table<Row>& table) {
  std::vector<Learned<Row>> learned;
  for (Reader& entry : list.elements()) {
    const bool has_choice = entry.is_object();
    const std::string text = (has_choice ? entry["id"].required() : entry).name();
    const std::string choice = has_choice ? entry["choice"].name() : "";
    if (has_choice) entry.unknown_members();
    if (const auto id = table.find(text))
      learned.push_back({.id = id, .choice = choice});
    else if (!trim(text).empty())
      learned.push_back({.text = text, .choice = choice});
  }
  return learned;
}

void read_body(Choices& choices, Reader& file, const Tables& tables) {
  choices.power_level = tables.power_levels.refer(file["power_level"]);
  for (const Category& category : tables.categories) choices.pcp.push_back(category.minimum());
  read_numbers(choices.pcp, tables.categories, file, "pcp", choices);
  choices.race = tables.races.refer(file["race"]);
  const Race* race = choices.race ? &tables.races[*choices.race] : nullptr;
  for (const Attribute& attribute : tables.attributes)
    choices.attributes.push_back(lowest_attribute(tables, race, tables.attributes.id_of(attribute)));
  read_numbers(choices.attributes, tables.attributes, file, "attributes", choices);
}

void read_wealth(Choices& choices, Reader& file, const Tables& tables) {
  choices.social_class = tables.classes.refer(file["social_class"]);
  if (!choices.social_class && !choices.social_class.unknown) choices.social_class.id = tables.lowest_class();
  choices.wealth = tables.classes.refer(file["wealth"]);
  if (!choices.wealth && !choices.wealth.unknown) choices.wealth.id = choices.social_class.id;
  for (const Reader& boon : file["class_boons"].elements()) {
    if (Ref<Perk> ref = tables.boons.refer(boon); ref || ref.unknown)
      choices.class_boons.push_back(std::move(ref));
  }
  for (Reader& entry : file["assets"].elements()) choices.assets.push_back(read_asset(entry, tables));
  for (Reader& entry : file["inventory"].elements())
    choices.inventory.push_back(read_possession(entry, tables));
}

void read_school(Choices& choices, Reader& file, const Tables& tables) {
  choices.school = tables.schools.refer(file["school"]);
  choices.school_bonus = trim(file["school_bonus"].name());
  choices.school_level = file["school_level"].quantity(choices.school ? tables.school_levels.lowest : 0);
  choices.proficiencies.resize(tables.proficiencies.size());
  read_numbers(choices.proficiencies, tables.proficiencies, file, "proficiencies", choices);
  choices.talents = read_learned(file["talents"], tables.talents);
  choices.superior_manoeuvres = read_learned(file["superior_manoeuvres"], tables.manoeuvres);
  choices.mastery_manoeuvres =
      read_learned(file["mastery_manoeuvres"], Table<Manoeuvre>("mastery manoeuvre"));
}

}  // namespace

Result<Choices> read_choices(const Json& file, const Rulebook& rules) {
  const Tables& tables = *rules.tables;
  Findings findings;
  Reader reader(file, findings);
  if (!check_format(reader)) return findings.failure();
  reader["game"];
  Choices choices{.name = reader["name"].name(),
                  .rules = reader["rules"].json(),
                  .biography = read_story(reader["biography"], biography_keys),
                  .arcs = read_story(reader["arcs"], arc_keys)};
  read_body(choices, reader, tables);
  for (const Side side : sides) {
    for (Reader& entry : reader[key_of(side)].elements())
      choices.perks(side).push_back(read_perk_entry(entry, tables.perks(side), side));
  }
  for (Reader& entry : reader["packets"].elements())
    choices.packets.push_back(read_packet_copy(entry, tables));
  read_bought_skills(choices, reader["bought_skills"], tables);
  read_wealth(choices, reader, tables);
  read_school(choices, reader, tables);
  choices.arts.resize(tables.arts.size());
  read_numbers(choices.arts, tables.arts, reader, "arts", choices);

  // Muster has no use for these two, but they are no mistake.
  for (const std::string_view key : {"$schema", "comments"})
    choices.unknown_keys.add_if_any(key, reader[key].json());
  choices.unknown_keys.add_all(reader.unknown_members());
  if (findings.failed()) return findings.failure();
  choices.warnings = findings.warnings();
  return choices;
}

}  // namespace muster::swords
