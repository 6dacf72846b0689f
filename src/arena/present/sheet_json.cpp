#include <algorithm>
#include <numeric>

#include "arena/odds.hpp"
#include "arena/present/ahead.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/present/sheet.hpp"
#include "arena/saves/save_file.hpp"

namespace muster::arena {
namespace {

template <class Number>
Json known(const std::optional<Number>& value) {
  return value ? Json(*value) : Json();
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

void add_rolled(Json& json, const Build& build, const Sheet::Figures& figures) {
  const Roll& roll = *build.roll;
  const Recorded* saved = build.saved();
  json.add("attributes", attributes_json(build.rules, figures.attributes))
      .add("base_attributes", attributes_json(build.rules, figures.base_attributes))
      .add("health", known(figures.health))
      .add("spell_points", figures.derived.spell_points)
      .add("current_spell_points", figures.current_spell_points)
      .add("fatigue", figures.derived.fatigue)
      .add("derived", derived_json(figures.derived))
      .add("gold", known(figures.gold))
      .add_all(ahead_json(build));
  if (saved) {
    json.add("current_health", saved->current_health).add("items", json_list(saved->items, item_json));
    return;
  }
  Json rolled = Json()
                    .add("attributes", attributes_json(build.rules, roll.attributes))
                    .add("health", known(build.shown_health()))
                    .add("bonus_points", roll.bonus_points);
  if (!build.choices.recorded) rolled.add("state_after", roll.state_after);
  json.add("rolled", std::move(rolled));
}

Json attribute_rows(const Build& build) {
  const Attributes attributes = build.attributes();
  const Derived derived = build.derived();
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

/// The rolls that were typed in and then left, the latest first.
Json typed_rolls_json(const Build& build) {
  Json rolls = Json::array();
  const std::vector<OtherRoll>& others = build.choices.rolls.others;
  for (std::size_t at = others.size(); at-- > 0;) {
    const std::optional<Recorded>& typed = others[at].recorded;
    if (!typed) continue;
    rolls.push(Json()
                   .add("recorded", recorded_json(*typed, build.rules))
                   .add("total", std::accumulate(typed->attributes.begin(), typed->attributes.end(),
                                                 typed->bonus_points)));
  }
  return rolls;
}

}  // namespace

Json sheet_json(const Sheet& sheet) {
  const Build& build = sheet.build;
  const Choices& choices = build.choices;
  Json json = Json()
                  .add("name", choices.name)
                  .add("class", build.vocation ? Json(build.vocation->id) : Json())
                  .add("race", build.race ? Json(build.race->id) : Json())
                  .add("gender", build.rules.row(build.gender).id);
  if (build.vocation) json.add("class_name", build.vocation->name);
  if (build.race) json.add("race_name", build.race->name).add("province", build.race->province);
  if (const std::optional<int> city = sheet.home_city)
    json.add("home_city", Json().add("id", *city).add("name", build.rules.city_name(*city)));
  if (build.race) json.add("portrait_byte", portrait_byte(*choices.race, build.gender, build.face()));
  if (build.vocation && sheet.figures) add_rolled(json, build, *sheet.figures);
  if (sheet.weapon) json.add("weapon", sheet.weapon->id);
  if (build.vocation) json.add("spells", json_list(build.spells(), [](int spell) { return spell; }));
  if (choices.recorded) json.add("recorded", build.saved() ? "save" : "screen");
  json.add("level", build.level())
      .add("experience", build.experience())
      .add("status", player_status)
      .add("portrait", build.face())
      .add("dice", build.rules.row(build.dice).id)
      .add("state", choices.state)
      .add("rerolls", choices.rerolls);
  return json;
}

Json details_json(const Build& build) {
  const Choices& choices = build.choices;
  Json details = Json()
                     .add("rolled", build.roll.has_value())
                     .add("may_search", !build.house.max_rerolls && !choices.recorded);
  const Result<void> playable = check_playable(build);
  details.add("playing",
              Json()
                  .add("untried", untried_text)
                  .add_if_any("objection", playable ? "" : playable.error().problems.front().message));
  if (!build.roll) return details;
  details.add("attributes", attribute_rows(build))
      .add("health", Json().add("shown", known(build.shown_health())).add("final", known(build.health())))
      .add("rolls", choices.rolls.furthest(choices.rerolls) + 1)
      .add("typed_rolls", typed_rolls_json(build))
      .add("origin", origin_text(build));
  if (!build.saved())
    details.add("standing",
                standing_json(standing_of(*build.roll, build.race->base(build.gender), build.dice)));
  return details;
}

}  // namespace muster::arena
