#include "arena/present/sheet.hpp"

namespace muster::arena {

CharacterRow sheet_row(const Sheet& sheet) {
  const Build& build = sheet.build;
  CharacterRow row;
  row.gender = build.rules.row(build.gender).id;
  if (build.race) {
    row.race_id = build.race->id;
    row.race_name = build.race->name;
  } else if (build.choices.race.unknown) {
    row.race_id = build.choices.race.unknown->typed;
  }
  if (build.vocation) {
    row.class_id = build.vocation->id;
    row.class_name = build.vocation->name;
  }
  if (sheet.home_city) row.home_city = build.rules.city_name(*sheet.home_city);
  if (!sheet.figures) return row;
  const Attributes& attributes = sheet.figures->attributes;
  row.strength = attributes[strength];
  row.intelligence = attributes[intelligence];
  row.willpower = attributes[willpower];
  row.agility = attributes[agility];
  row.speed = attributes[speed];
  row.endurance = attributes[endurance];
  row.personality = attributes[personality];
  row.luck = attributes[luck];
  row.health = sheet.figures->health;
  row.spell_points = sheet.figures->derived.spell_points;
  row.fatigue = sheet.figures->derived.fatigue;
  row.gold = sheet.figures->gold;
  return row;
}

}  // namespace muster::arena
