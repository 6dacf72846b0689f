#include "arena/sheet.hpp"

namespace muster::arena {

Sheet::Sheet(const Build& built) : build(built), home_city(built.home_city()) {
  if (!build.vocation) return;
  const Recorded* saved = build.saved();
  if (!saved) weapon = &build.rules.starting_weapon(*build.vocation);
  if (!build.roll) return;
  const Attributes attributes = build.attributes();
  const Derived derived = build.derived();
  const int starting_spell_points = build.vocation->starts_drained ? 0 : derived.spell_points;
  figures = {.attributes = attributes,
             .base_attributes = build.dice == Dice::original ? attributes : build.roll->attributes,
             .derived = derived,
             .current_spell_points = saved ? saved->current_spell_points : starting_spell_points,
             .health = build.health(),
             .gold = build.gold()};
}

}  // namespace muster::arena
