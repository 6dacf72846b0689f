#include "swords/present/stat_block.hpp"

#include "core/text.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

void add(std::string& list, std::string_view entry, std::string_view separator = ", ") {
  if (!list.empty() && !entry.empty()) list += separator;
  list += entry;
}

std::string attributes_text(const Tables& tables, const Stats& stats) {
  std::string text;
  for (const Attribute& attribute : tables.attributes) {
    if (const Amount level = stats[tables.attributes.id_of(attribute)]; level > 0 || !attribute.magic)
      add(text, say("{} {}", title_of(attribute.id), level));
  }
  return text;
}

std::string combat_text(const Stats& stats, const Load& load) {
  std::string text =
      say("Pool {}, Mobility {}, Toughness {}, Grit {}, damage {}", load.combat_pool, load.mobility,
          stats[derived::toughness], stats[derived::grit], Signed{stats[derived::damage_bonus]});
  if (stats[derived::reach] != 0) add(text, say("reach {}", Signed{stats[derived::reach]}));
  if (load.level > 0) add(text, say("{} load counted", fold(load.encumbrance->name)));
  return text;
}

std::string training_text(const Build& build) {
  if (!build.school) return {};
  const Tables& tables = build.tables;
  std::string proficiencies;
  for (const Proficiency& proficiency : tables.proficiencies) {
    if (build.choices.proficiencies[tables.proficiencies.id_of(proficiency).index] > 0)
      add(proficiencies, proficiency.name);
  }
  std::string text = say("{} {}", build.school->name, build.choices.school_level);
  add(text, proficiencies, ": ");
  return text;
}

std::string talents_text(const Build& build) {
  std::string text;
  for (const Learned<Talent>& talent : build.choices.talents)
    add(text, talent.id ? build.tables.talents[*talent.id].name : talent.text);
  for (const Learned<Manoeuvre>& move : build.choices.superior_manoeuvres)
    add(text, "superior " + (move.id ? build.tables.manoeuvres[*move.id].name : move.text));
  return text;
}

std::string numbers_text(const Item& item) {
  std::string text;
  const auto number = [&](std::string_view label, const std::string& value) {
    if (!value.empty()) add(text, say("{} {}", label, value));
  };
  number("reach", item.reach);
  number("swing", attack_text(item.swing));
  number("thrust", attack_text(item.thrust));
  number("defence", defence_text(item));
  number("shot", attack_text(item.shot));
  number("range", number_text(item.range));
  number("block", number_text(item.block_tn));
  number("armour", number_text(item.shield_value));
  return text;
}

std::string perks_text(const Build& build, Side side) {
  std::string text;
  for (const Holding& holding : build.holdings) {
    if (holding.perk->side != side || holding.instances.empty()) continue;
    std::string details;
    for (const Holding::Instance& instance : holding.instances) {
      if (instance.entry) add(details, instance.entry->detail, "; ");
    }
    const bool is_plain = holding.rank() == 1;
    add(text, is_plain ? holding.perk->name : perk_title(*holding.perk, holding.rank()));
    if (!details.empty())
      text += say(" ({})", details);
    else if (holding.instances.size() > 1)
      text += say(" ×{}", holding.instances.size());
  }
  return text;
}

/// The highest first.
std::string skills_text(const Build& build) {
  std::vector<SkillLevel> skills = trained_skills(build);
  std::string text;
  while (!skills.empty()) {
    const auto level = [&](const SkillLevel& skill) { return build.skills.level(skill); };
    const auto highest = std::ranges::max_element(skills, {}, level);
    add(text, say("{} {}", highest->name->label, level(*highest)));
    skills.erase(highest);
  }
  return text;
}

}  // namespace

StatBlock stat_block(const Build& build, std::string_view role) {
  const Stats stats = stats_of(build);
  StatBlock block{
      .name = build.choices.name,
      .summary = say("{} {} · {}", build.race ? build.race->name : "", fold(role), build.social_class.name)};
  const auto fact = [&](std::string_view label, std::string value) {
    if (!value.empty()) block.facts.push_back({std::string(label), std::move(value)});
  };
  fact("Attributes", attributes_text(build.tables, stats));
  fact("Combat", combat_text(stats, load_of(build, stats)));
  fact("School", training_text(build));
  fact("Talents", talents_text(build));
  std::string armour;
  std::string gear;
  for (const Belonging& thing : belongings(build)) {
    if (!thing.item) continue;
    const Item& item = *thing.item;
    if (item.is_weapon() || item.kind == ItemKind::shield)
      fact(item.is_weapon() ? "Weapon" : "Shield", say("{}: {}", thing.name, numbers_text(item)));
    else if (item.kind == ItemKind::armour)
      add(armour, say("{} {}", thing.name, armour_text(item.armour_values)));
    else
      add(gear,
          item.bundle ? say("{} ×{}", thing.name, *item.bundle * thing.quantity) : std::string(thing.name));
  }
  add(gear, to_text(Money{build.budgets.money.left()}));
  fact("Armour", std::move(armour));
  fact("Skills", skills_text(build));
  fact("Boons", perks_text(build, Side::boons));
  fact("Banes", perks_text(build, Side::banes));
  fact("Carries", std::move(gear));
  return block;
}

}  // namespace muster::swords
