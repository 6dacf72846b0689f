// What the choices come to. It is read from the sheet, so that it cannot differ from what the player sees.
#include "core/text.hpp"
#include "swords/fields/lines.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

/// `echoes` is the id of another line that may say the same.
Line number_effect(std::string_view id, std::string label, Amount amount, std::string echoes = {}) {
  return {.id = say("sheet.{}", id),
          .label = std::move(label),
          .measure = Measure::level,
          .amount = amount,
          .echoes = std::move(echoes)};
}

Line worded_effect(std::string_view id, std::string label, std::string text) {
  return {.id = say("sheet.{}", id),
          .label = std::move(label),
          .measure = Measure::option,
          .text = std::move(text)};
}

void list_numbers(const Sheet& sheet, Ledger& ledger) {
  const Tables& tables = sheet.build.tables;
  const Stats& stats = sheet.standing.stats;
  ledger.effects("Final attributes");
  for (const Attribute& row : tables.attributes) {
    const std::string id = "attributes." + row.id;
    ledger.add(number_effect(id, row.name, stats[tables.attributes.id_of(row)], id));
  }
  ledger.effects("Derived values");
  for (const Derived& row : tables.derived) {
    const Id<Derived> id = tables.derived.id_of(row);
    if (derived::has_formula(id))
      ledger.add(number_effect("derived." + row.id, row.name, stats[id]));
    else if (stats[id] != 0)
      ledger.add(number_effect("modifiers." + row.id, row.name, stats[id]));
  }
  ledger.effects("Skill levels");
  for (const SkillLevel& skill : sheet.skills) {
    const std::string id = skill_id(tables, *skill.name);
    ledger.add(number_effect("skills." + id, skill.name->label, sheet.build.skills.level(skill),
                             "bought_skills." + id));
  }
}

/// Those that race or class gives. The rest are choices.
void list_given_boons(const Sheet& sheet, Ledger& ledger) {
  ledger.effects("Boons held");
  for (const ListedPerk& boon : sheet.boons) {
    if (!boon.detail.empty()) continue;
    const std::string id = "boons." + boon.perk->id;
    Line line = number_effect(id, boon.perk->name, boon.rank, id);
    line.phrase = "Rank of " + line.label;
    ledger.add(std::move(line));
  }
}

void list_weapons(const Sheet& sheet, Ledger& ledger) {
  ledger.effects("Weapons");
  for (const ListedThing& thing : sheet.things) {
    if (!thing.item || !thing.item->is_weapon()) continue;
    const auto list_use = [&](std::string_view use, std::string text) {
      Line line = worded_effect(say("weapons.{}.{}", thing.name, use), say("{}, {}", thing.name, use),
                                std::move(text));
      line.only_if_in_both = true;
      if (!ledger.find(line.id)) ledger.add(std::move(line));
    };
    const Item used = wielded(sheet.standing.stats, sheet.effects, *thing.item);
    list_use("swing", attack_text(used.swing));
    list_use("thrust", attack_text(used.thrust));
    list_use("defence", defence_text(*thing.item));
    list_use("shot", attack_text(used.shot));
  }
}

void list_armour(const Sheet& sheet, Ledger& ledger) {
  const Table<HitLocation>& locations = sheet.build.tables.hit_locations;
  ledger.effects("Armour (cutting/piercing/bludgeoning)");
  for (const HitLocation& location : locations) {
    const Id<HitLocation> id = locations.id_of(location);
    const ArmourValues values = sheet.armour.figures_at(id, sheet.armour.better_side(id), Blow::swing).values;
    if (values == ArmourValues{}) continue;
    Line line = worded_effect("armour." + location.id, location.name, armour_text(values));
    line.phrase = "Armour, " + fold(line.label);
    ledger.add(std::move(line));
  }
}

void list_load(const Sheet& sheet, Ledger& ledger) {
  const Load& load = sheet.standing.load;
  ledger.effects("Load");
  ledger.add(worded_effect("encumbrance.weight", "Weight carried", weight_text(load.weight)));
  ledger.add(worded_effect("encumbrance.level", "Encumbrance", load.encumbrance->name));
  ledger.add(number_effect("encumbrance.cp", "Combat pool under load", load.combat_pool, "sheet.derived.cp"));
  ledger.add(number_effect("encumbrance.mob", "Mobility under load", load.mobility, "sheet.derived.mob"));
  if (const Amount penalty = sheet.armour.perception_penalty(); penalty != 0)
    ledger.add(number_effect("perception_penalty", "Perception penalty", penalty));
  Line purse = number_effect("purse", "Purse", sheet.play.purse.copper, "budgets.money");
  purse.measure = Measure::money;
  ledger.add(std::move(purse));
}

void list_standing(const Sheet& sheet, Ledger& ledger) {
  ledger.effects("Pools of arts");
  for (const Practice& practice : sheet.arts) {
    Line line = number_effect("arts." + practice.art->id, practice.art->name, practice.pool());
    line.phrase = "Pool for " + line.label;
    ledger.add(std::move(line));
  }
  const Standing& now = sheet.standing;
  ledger.effects("In play");
  if (now.felt_pain != 0) ledger.add(number_effect("condition.felt_pain", "Pain felt", now.felt_pain));
  if (now.total_bleed != 0) ledger.add(number_effect("condition.total_bleed", "Bleed", now.total_bleed));
  ledger.add(
      number_effect("condition.cp_after_pain", "Combat pool now", now.cp_after_pain, "sheet.encumbrance.cp"));
  ledger.add(number_effect("condition.mob", "Mobility now", now.mob, "sheet.encumbrance.mob"));
}

}  // namespace

void list_effects(const Sheet& sheet, Ledger& ledger) {
  for (const auto list :
       {list_numbers, list_given_boons, list_weapons, list_armour, list_load, list_standing})
    list(sheet, ledger);
}

}  // namespace muster::swords
