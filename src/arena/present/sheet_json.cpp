#include <algorithm>

#include "arena/odds.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/present/sheet.hpp"

namespace muster::arena {
namespace {

Json home_city_json(const Build& build) {
  const int index = home_city_index(*build.race, build.choices.state, build.dice);
  return Json()
      .add("id", static_cast<int>(build.choices.race.id->index) * cities_per_province + index)
      .add("name", build.race->cities[index]);
}

Json spells_json(const Build& build) {
  if (!build.vocation->casts_spells()) return Json::array();
  return json_list(build.rules.spells, [](const Spell& spell) { return spell.number; });
}

Json derived_json(const Derived& derived) {
  return Json()
      .add("damage", derived.damage)
      .add("max_kilos", derived.max_kilos)
      .add("magic_defence", derived.magic_defence)
      .add("to_hit", derived.agility)
      .add("to_defend", derived.agility)
      .add("health_bonus", derived.health)
      .add("heal_mod", derived.health)
      .add("charisma", derived.charisma);
}

void add_rolled(Json& sheet, const Build& build) {
  const Roll& roll = *build.roll;
  const Attributes attributes = build.attributes();
  const Derived derived = derive(attributes, *build.vocation);
  sheet.add("attributes", attributes_json(build.rules, attributes))
      .add("base_attributes",
           attributes_json(build.rules, build.dice == Dice::original ? attributes : roll.attributes))
      .add("health", build.health())
      .add("spell_points", derived.spell_points)
      .add("current_spell_points", build.vocation->starts_drained ? 0 : derived.spell_points)
      .add("fatigue", derived.fatigue)
      .add("derived", derived_json(derived))
      .add("gold", roll.gold)
      .add("rolled", Json()
                         .add("attributes", attributes_json(build.rules, roll.attributes))
                         .add("health", health_while_creating(roll, build.dice))
                         .add("bonus_points", roll.bonus_points)
                         .add("state_after", roll.state_after));
}

Json attribute_rows(const Build& build) {
  const Attributes attributes = build.attributes();
  const Derived derived = derive(attributes, *build.vocation);
  Json rows = Json::array();
  for (std::size_t at = 0; at < attribute_count; ++at) {
    rows.push(Json()
                  .add("id", build.rules.attribute(at).id)
                  .add("name", build.rules.attribute(at).name)
                  .add("base", build.race->base(build.gender)[at])
                  .add("rolled", build.roll->attributes[at])
                  .add("bonus", build.choices.bonus[at])
                  .add("value", attributes[at])
                  .add("effect", effect_text(at, derived))
                  .add("suits_class", std::ranges::count(build.vocation->suits, at) > 0));
  }
  return rows;
}

}  // namespace

Json sheet_json(const Build& build) {
  const Choices& choices = build.choices;
  Json sheet = Json()
                   .add("name", choices.name)
                   .add("class", build.vocation ? Json(build.vocation->id) : Json())
                   .add("race", build.race ? Json(build.race->id) : Json())
                   .add("gender", build.rules.row(build.gender).id);
  if (build.vocation) sheet.add("class_name", build.vocation->name);
  if (build.race) {
    sheet.add("race_name", build.race->name)
        .add("province", build.race->province)
        .add("home_city", home_city_json(build))
        .add("portrait_byte", portrait_byte(*choices.race, build.gender, build.face()));
  }
  if (build.roll) add_rolled(sheet, build);
  if (build.vocation)
    sheet.add("weapon", build.rules.starting_weapon(*build.vocation).id).add("spells", spells_json(build));
  sheet.add("experience", starting_experience)
      .add("status", player_status)
      .add("portrait", build.face())
      .add("dice", build.rules.row(build.dice).id)
      .add("state", choices.state)
      .add("rerolls", choices.rerolls);
  return sheet;
}

Json details_json(const Build& build) {
  Json details = Json().add("rolled", build.roll.has_value()).add("may_search", !build.house.max_rerolls);
  if (!build.roll) return details;
  const Standing standing = standing_of(*build.roll, build.race->base(build.gender), build.dice);
  details.add("attributes", attribute_rows(build))
      .add("health",
           Json().add("shown", health_while_creating(*build.roll, build.dice)).add("final", build.health()))
      .add("standing", Json()
                           .add("total", standing.total)
                           .add("beats", chance_json(standing.beats))
                           .add("ties", chance_json(standing.ties))
                           .add("text", standing_text(build)));
  return details;
}

}  // namespace muster::arena
