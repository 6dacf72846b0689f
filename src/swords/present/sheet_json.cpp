#include "core/text.hpp"
#include "swords/present/origins.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

Json perk_json(const ListedPerk& listed) {
  return Json()
      .add("id", listed.perk->id)
      .add("name", listed.perk->name)
      .add("rank", listed.rank)
      .add_if_any("detail", listed.detail);
}

Json story_json(const Story& story, std::span<const std::string_view> keys) {
  Json object = Json::object();
  for (std::size_t at = 0; at < story.texts.size(); ++at) object.add_if_any(keys[at], story.texts[at]);
  return object;
}

Json weapon_json(const Build& build, const PossessionFigures& weapon, const Item& used) {
  const Item& item = *weapon.item;
  Json json = Json()
                  .add("name", weapon.name)
                  .add("proficient", is_proficient(build, item))
                  .add_if_any("reach", item.reach);
  json.add_if_any("swing", attack_text(item.swing))
      .add_if_any("thrust", attack_text(item.thrust))
      .add_if_any("defence", defence_text(item))
      .add_if_any("shot", attack_text(item.shot));
  if (item.range) json.add("range", *item.range);
  Json with_bonus = Json::object();
  with_bonus.add_if_any("swing", attack_text(used.swing))
      .add_if_any("thrust", attack_text(used.thrust))
      .add_if_any("shot", attack_text(used.shot));
  if (used.range) with_bonus.add("range", *used.range);
  return std::move(json).add("qualities", item.qualities).add("damage", std::move(with_bonus));
}

Json values_json(const ArmourValues& values) {
  Json json;
  for (std::size_t type = 0; type < values.size(); ++type) json.add(damage_type_names[type], values[type]);
  return json;
}

/// By location: the better-covered side against a swing, and each side of its own where they differ.
Json armour_json(const Tables& tables, const Armour& armour) {
  Json body = Json::object();
  for (const Protection& part : armour.body()) {
    const Id<HitLocation> id = tables.hit_locations.id_of(*part.location);
    Json exceptions = Json::object();
    for (const auto& [blow, values] : part.exceptions)
      exceptions.add(blow_names[static_cast<std::size_t>(blow)], values_json(values));
    Json json =
        values_json(part.values)
            .add("pieces", part.pieces)
            .add("layer", values_json(part.layer))
            .add("thrust",
                 values_json(armour.figures_at(id, part.side.value_or(BodySide::right), Blow::thrust).values))
            .add("exceptions", std::move(exceptions));
    Json& location = body.slot(part.location->id);
    if (part.side) location.add(body_side_names[static_cast<std::size_t>(*part.side)], json);
    if (!part.side || part.side == armour.better_side(id)) location.add_all(std::move(json));
  }
  return body;
}

/// How each figure comes about, what changes it at times, and the dice that skills get.
void add_workings(Json& json, const Sheet& sheet) {
  const Build& build = sheet.build;
  const Effects& effects = sheet.effects;
  const Stats& stats = sheet.standing.stats;
  const Tables& tables = build.tables;
  Json sums = Json::object();
  Json conditions = Json::object();
  Json skill_bonuses = Json::object();
  for (const Attribute& row : tables.attributes) {
    sums.add_if_any(row.id, sum_text(build, effects, tables.attributes.id_of(row)));
    conditions.add_if_any(row.id, effects.conditions(tables.attributes.id_of(row)));
  }
  for (const Derived& row : tables.derived) {
    sums.add_if_any(row.id, sum_text(build, effects, stats, tables.derived.id_of(row)));
    conditions.add_if_any(row.id, effects.conditions(tables.derived.id_of(row)));
  }
  sums.add_if_any("load", carry_sum_text(effects, stats));
  for (std::size_t at = 0; at < figure_names.size(); ++at)
    conditions.add_if_any(figure_names[at], effects.conditions(static_cast<Figure>(at)));
  for (const Skill& row : tables.skills) {
    if (const Amount bonus = effects.bonus(tables.skills.id_of(row)); bonus != 0)
      skill_bonuses.add(row.name, bonus);
    conditions.add_if_any(row.name, effects.conditions(tables.skills.id_of(row)));
  }
  json.add("sums", std::move(sums))
      .add("conditions", std::move(conditions))
      .add("skill_bonuses", std::move(skill_bonuses));
}

Json arts_json(const Sheet& sheet) {
  Json arts = Json::object();
  for (const Practice& practice : sheet.arts) {
    arts.add(practice.art->id, Json()
                                   .add("name", practice.art->name)
                                   .add("level", practice.level)
                                   .add("value", practice.value)
                                   .add("pool", practice.pool()));
  }
  return arts;
}

void add_equipment(Json& json, const Sheet& sheet, SheetExtent extent) {
  const Build& build = sheet.build;
  Json weapons = Json::array();
  Json inventory = Json::array();
  for (const ListedThing& thing : sheet.things) {
    const std::string origin = origin_of(build.tables, *thing.possession);
    if (thing.item && thing.item->is_weapon())
      weapons.push(weapon_json(build, thing, wielded(sheet.standing.stats, sheet.effects, *thing.item))
                       .add_if_any("origin", origin));
    const bool dropped = thing.stack->place == Whereabouts::dropped;
    Json listed = Json()
                      .add("name", thing.name)
                      .add("quantity", thing.quantity)
                      .add("carry", dropped ? "dropped" : carry_names[static_cast<std::size_t>(thing.carry)])
                      .add_if_any("origin", origin);
    if (thing.stack->ammunition) listed.add("shots", thing.stack->count);
    inventory.push(std::move(listed));
  }
  const Load& load = sheet.standing.load;
  json.add("weapons", std::move(weapons));
  if (extent == SheetExtent::whole) json.add("armour", armour_json(build.tables, sheet.armour));
  json.add("perception_penalty", sheet.armour.perception_penalty())
      .add("inventory", std::move(inventory))
      .add("encumbrance", Json()
                              .add("weight", weight_number(load.weight))
                              .add("level", load.level)
                              .add("name", load.encumbrance->name)
                              .add("cp", load.combat_pool)
                              .add("mob", load.mobility)
                              .add("skill_penalty", load.encumbrance->skill_penalty)
                              .add("carry", load.carry)
                              .add("loaded", weight_number(load.loaded))
                              .add("capacity", weight_number(load.capacity)))
      .add("purse", Json().add("copper", sheet.play.purse.copper).add("text", to_text(sheet.play.purse)))
      .add("assets", json_list(sheet.assets, [](const ListedAsset& asset) {
             return Json()
                 .add("name", asset.name)
                 .add("kind", asset.kind)
                 .add("wealth_points", asset.wealth_points);
           }));
}

Json school_json(const Sheet& sheet) {
  const Build& build = sheet.build;
  if (!build.school) return {};
  const Tables& tables = build.tables;
  Json proficiencies = Json::object();
  for (const auto& [proficiency, levels] : sheet.proficiencies) proficiencies.add(proficiency->name, levels);
  Json bonuses = json_list(build.school->bonuses, [](const SchoolBonus& bonus) { return bonus.name; });
  if (const SchoolBonus* picked = picked_bonus(build)) bonuses.push(picked->name);
  return Json()
      .add("name", build.school->name)
      .add("level", build.choices.school_level)
      .add("bonuses", std::move(bonuses))
      .add("proficiencies", std::move(proficiencies))
      .add("talents", learned_names(build.choices.talents, tables.talents))
      .add("talent_choices", json_list(talent_choices(build), std::identity()))
      .add("superior_manoeuvres", learned_names(build.choices.superior_manoeuvres, tables.manoeuvres))
      .add("mastery_manoeuvres", learned_names(build.choices.mastery_manoeuvres, tables.manoeuvres));
}

}  // namespace

Json standing_json(const Sheet& sheet) {
  const Standing& standing = sheet.standing;
  const Condition& condition = sheet.play.condition;
  const Tables& tables = sheet.build.tables;
  Json json = Json().add("grit", standing.grit).add("total_pain", standing.total_pain);
  json.add("felt_pain", standing.felt_pain)
      .add("total_bleed", standing.total_bleed)
      .add("fatigue_level", standing.fatigue_level)
      .add("mob", standing.mob)
      .add("cp", standing.cp)
      .add("cp_after_pain", standing.cp_after_pain)
      .add("cp_losses",
           json_list(pool_losses(standing, condition.prone),
                     [](const PoolLoss& loss) { return Json().add("text", loss.text).add("by", loss.by); }))
      .add("pain_is_total", standing.pain_is_total)
      .add("skill_penalty", standing.skill_penalty)
      .add("health", standing.health)
      .add("health_lost", condition.health_lost)
      .add("extra_grit", condition.extra_grit)
      .add("prone", condition.prone)
      .add("fatigue", condition.fatigue)
      .add("fatigue_name", standing.fatigue->name)
      .add("fatigue_percent", standing.load.encumbrance->fatigue_percent)
      .add("rest", standing.rest);
  if (standing.next_fatigue) json.add("next_fatigue", *standing.next_fatigue);
  return std::move(json).add("wounds", json_list(condition.wounds, [&](const Wound& wound) {
                               Json shown = wound_json(wound, tables);
                               shown.slot("place") = place_text(tables, wound);
                               shown.slot("text") = wound_text(wound);
                               return shown;
                             }));
}

Json armour_json(const Build& build) { return armour_json(build.tables, Armour(build)); }

Json sheet_json(const Sheet& sheet, SheetExtent extent) {
  const Build& build = sheet.build;
  const Tables& tables = build.tables;
  const Stats& stats = sheet.standing.stats;
  Json attributes;
  for (const Attribute& attribute : tables.attributes)
    attributes.add(attribute.id, stats[tables.attributes.id_of(attribute)]);
  Json values;
  Json modifiers;
  for (const Derived& value : tables.derived) {
    const Id<Derived> id = tables.derived.id_of(value);
    (derived::has_formula(id) ? values : modifiers).add(value.id, stats[id]);
  }
  Json skills = Json::object();
  for (const SkillLevel& skill : sheet.skills) skills.add(skill.name->label, build.skills.level(skill));

  Json json =
      Json().add("name", build.choices.name).add("race", build.race ? Json(build.race->name) : Json());
  json.add("power_level", build.power_level.name)
      .add("social_class", build.social_class.name)
      .add("wealth", build.wealth.name)
      .add("attributes", std::move(attributes))
      .add("derived", std::move(values))
      .add("modifiers", std::move(modifiers))
      .add("skills", std::move(skills))
      .add("boons", json_list(sheet.boons, perk_json))
      .add("banes", json_list(sheet.banes, perk_json))
      .add("school", school_json(sheet));
  json.add_if_any("arts", arts_json(sheet));
  add_workings(json, sheet);
  add_equipment(json, sheet, extent);
  const Budget& arc = sheet.play.arc;
  return std::move(json)
      .add("origins", origins_json(build))
      .add("biography", story_json(build.choices.biography, biography_keys))
      .add("arcs", story_json(build.choices.arcs, arc_keys))
      .add("condition", standing_json(sheet))
      .add("arc", Json().add("total", arc.total).add("spent", arc.spent).add("left", arc.left()));
}

}  // namespace muster::swords
