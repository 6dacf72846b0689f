#include "core/text.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

Json perks_json(const Build& build, Side side) {
  Json list = Json::array();
  for (const Holding& holding : build.holdings) {
    if (holding.perk->side != side) continue;
    for (const Holding::Instance& instance : holding.instances) {
      list.push(Json()
                    .add("id", holding.perk->id)
                    .add("name", holding.perk->name)
                    .add("rank", instance.rank)
                    .add_if_any("detail", instance.entry ? instance.entry->detail : ""));
    }
  }
  return list;
}

Json story_json(const Story& story, std::span<const std::string_view> keys) {
  Json object = Json::object();
  for (std::size_t at = 0; at < story.texts.size(); ++at) object.add_if_any(keys[at], story.texts[at]);
  return object;
}

Json weapon_json(const Build& build, const Belonging& weapon) {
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
  return std::move(json).add("qualities", item.qualities);
}

void add_equipment(Json& sheet, const Build& build, const Stats& stats) {
  Json weapons = Json::array();
  Json inventory = Json::array();
  for (const Belonging& thing : belongings(build)) {
    if (thing.item && thing.item->is_weapon()) weapons.push(weapon_json(build, thing));
    inventory.push(Json()
                       .add("name", thing.name)
                       .add("quantity", thing.quantity)
                       .add("carry", carry_names[static_cast<std::size_t>(thing.carry)]));
  }
  Json armour = Json::object();
  for (const Protection& protection : armour_of(build)) {
    Json values;
    for (std::size_t type = 0; type < damage_type_names.size(); ++type)
      values.add(damage_type_names[type], protection.values[type]);
    armour.add(protection.location->id, std::move(values).add("pieces", protection.pieces));
  }
  const Load load = load_of(build, stats);
  sheet.add("weapons", std::move(weapons))
      .add("armour", std::move(armour))
      .add("inventory", std::move(inventory))
      .add("encumbrance", Json()
                              .add("weight", weight_number(load.weight))
                              .add("level", load.level)
                              .add("name", load.encumbrance->name)
                              .add("cp", load.combat_pool)
                              .add("mob", load.mobility)
                              .add("skill_penalty", load.encumbrance->skill_penalty))
      .add("purse", Json()
                        .add("copper", build.budgets.money.left())
                        .add("text", to_text(Money{build.budgets.money.left()})))
      .add("assets", json_list(listed_assets(build), [](const ListedAsset& asset) {
             return Json()
                 .add("name", asset.name)
                 .add("kind", asset.kind)
                 .add("wealth_points", asset.wealth_points);
           }));
}

template <class Row>
Json learned_json(const std::vector<Learned<Row>>& list, const Table<Row>& table) {
  return json_list(
      list, [&](const Learned<Row>& learned) { return learned.id ? table[*learned.id].name : learned.text; });
}

Json school_json(const Build& build) {
  if (!build.school) return {};
  const Tables& tables = build.tables;
  Json proficiencies = Json::object();
  for (const Proficiency& proficiency : tables.proficiencies) {
    const Amount levels = build.choices.proficiencies[tables.proficiencies.id_of(proficiency).index];
    if (levels > 0) proficiencies.add(proficiency.name, levels);
  }
  Json bonuses = json_list(build.school->bonuses, [](const SchoolBonus& bonus) { return bonus.name; });
  if (const SchoolBonus* picked = picked_bonus(build)) bonuses.push(picked->name);
  return Json()
      .add("name", build.school->name)
      .add("level", build.choices.school_level)
      .add("bonuses", std::move(bonuses))
      .add("proficiencies", std::move(proficiencies))
      .add("talents", learned_json(build.choices.talents, tables.talents))
      .add("superior_manoeuvres", learned_json(build.choices.superior_manoeuvres, tables.manoeuvres))
      .add("mastery_manoeuvres", learned_json(build.choices.mastery_manoeuvres, tables.manoeuvres));
}

}  // namespace

Json sheet_json(const Build& build) {
  const Tables& tables = build.tables;
  const Stats stats = stats_of(build);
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
  for (const SkillLevel& skill : trained_skills(build))
    skills.add(skill.name->label, build.skills.level(skill));

  Json sheet =
      Json().add("name", build.choices.name).add("race", build.race ? Json(build.race->name) : Json());
  sheet.add("power_level", build.power_level.name)
      .add("social_class", build.social_class.name)
      .add("wealth", build.wealth.name)
      .add("attributes", std::move(attributes))
      .add("derived", std::move(values))
      .add("modifiers", std::move(modifiers))
      .add("skills", std::move(skills))
      .add("boons", perks_json(build, Side::boons))
      .add("banes", perks_json(build, Side::banes))
      .add("school", school_json(build));
  add_equipment(sheet, build, stats);
  return std::move(sheet)
      .add("biography", story_json(build.choices.biography, biography_keys))
      .add("arcs", story_json(build.choices.arcs, arc_keys));
}

}  // namespace muster::swords
