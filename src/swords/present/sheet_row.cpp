#include "core/text.hpp"
#include "swords/present/sheet.hpp"

namespace muster::swords {
namespace {

std::string cell_list(const auto& entries, auto words) {
  std::vector<std::string> parts;
  parts.reserve(entries.size());
  for (const auto& entry : entries) parts.push_back(words(entry));
  return join(parts);
}

std::string perk_cell(const ListedPerk& listed) {
  return listed.rank == 1 ? listed.perk->name : say("{} {}", listed.perk->name, listed.rank);
}

std::string thing_cell(const ListedThing& thing) {
  return thing.quantity == 1 ? std::string(thing.name) : say("{} x{}", thing.name, thing.quantity);
}

std::string biography_cell(const Story& story, std::string_view key) {
  const auto at = static_cast<std::size_t>(std::ranges::find(biography_keys, key) - biography_keys.begin());
  return at < story.texts.size() ? story.texts[at] : "";
}

void add_figures(CharacterRow& row, const Stats& stats) {
  row.strength = stats[attribute::strength];
  row.agility = stats[attribute::agility];
  row.endurance = stats[attribute::endurance];
  row.health_attribute = stats[attribute::health];
  row.willpower = stats[attribute::willpower];
  row.wit = stats[attribute::wit];
  row.intelligence = stats[attribute::intelligence];
  row.perception = stats[attribute::perception];
  row.adroitness = stats[derived::adroitness];
  row.mobility = stats[derived::mobility];
  row.carry = stats[derived::carry];
  row.charisma = stats[derived::charisma];
  row.toughness = stats[derived::toughness];
  row.grit = stats[derived::grit];
  row.combat_pool = stats[derived::combat_pool];
}

}  // namespace

CharacterRow sheet_row(const Sheet& sheet) {
  const Build& build = sheet.build;
  const Choices& choices = build.choices;
  CharacterRow row;
  if (build.race) {
    row.race_name = build.race->name;
    row.race_id = build.race->id;
  } else if (choices.race.unknown) {
    row.race_id = choices.race.unknown->typed;
  }
  row.gender = biography_cell(choices.biography, "gender");
  row.player = biography_cell(choices.biography, "player");
  row.power_level = build.power_level.name;
  row.social_class = build.social_class.name;
  row.wealth = build.wealth.name;
  add_figures(row, sheet.standing.stats);
  if (build.school) {
    row.school = build.school->name;
    row.school_level = choices.school_level;
    row.talents = join(learned_names(choices.talents, build.tables.talents));
  }
  row.proficiencies = cell_list(sheet.proficiencies, [](const ListedProficiency& listed) {
    return say("{} {}", listed.proficiency->name, listed.levels);
  });
  row.skills = cell_list(sheet.skills, [&](const SkillLevel& skill) {
    return say("{} {}", skill.name->label, build.skills.level(skill));
  });
  row.boons = cell_list(sheet.boons, perk_cell);
  row.banes = cell_list(sheet.banes, perk_cell);
  row.inventory = cell_list(sheet.things, thing_cell);
  row.purse = to_text(sheet.play.purse);
  return row;
}

}  // namespace muster::swords
