#include "swords/present/stat_block.hpp"

#include "core/text.hpp"
#include "swords/present/armour_words.hpp"
#include "swords/present/origins.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/weapons.hpp"

namespace muster::swords {
namespace {

void add(std::string& list, std::string_view entry, std::string_view separator = ", ") {
  if (!list.empty() && !entry.empty()) list += separator;
  list += entry;
}

std::string attributes_text(const Tables& tables, const Stats& stats, Amount perception_penalty) {
  std::string text;
  for (const Attribute& attribute : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(attribute);
    if (stats[id] > 0 || !attribute.magic) add(text, say("{} {}", title_of(attribute.id), stats[id]));
    if (id == attribute::perception && perception_penalty > 0)
      text += say(" ({} in armour)", std::max<Amount>(0, stats[id] - perception_penalty));
  }
  return text;
}

std::string combat_text(const Stats& stats, const Load& load) {
  std::string text =
      say("Pool {}, Adroitness {}, Toughness {}, Grit {}, Mobility {}", load.combat_pool,
          stats[derived::adroitness], stats[derived::toughness], stats[derived::grit], load.mobility);
  if (stats[derived::reach] != 0) add(text, say("reach {}", Signed{stats[derived::reach]}));
  if (load.level > 0) text += say(" ({} load counted)", fold(load.encumbrance->name));
  return text;
}

std::string protection_text(const Armour& armour) {
  std::string text;
  for (const ArmourLine& line : armour_lines(armour, ArmourDetail::brief)) {
    if (line.pieces.empty()) return text.empty() ? "None" : text + "; elsewhere none";
    add(text, say("{} {}", line.places, armour_text(line.values)), "; ");
    if (!line.exceptions.empty()) text += say(" ({})", line.exceptions);
  }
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

/// Each talent with what it does, then the superior manoeuvres.
std::string talents_text(const Build& build) {
  std::string text;
  const std::vector<std::string_view> choices = talent_choices(build);
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const Learned<Talent>& learned = build.choices.talents[at];
    const std::string effect =
        learned.id ? talent_effect(build.tables.talents[*learned.id], choices[at]) : "";
    const std::string name = marked(build.tables, learned);
    add(text, effect.empty() ? name + "." : say("{}: {}", name, effect), " ");
  }
  std::string manoeuvres;
  for (const Learned<Manoeuvre>& move : build.choices.superior_manoeuvres)
    add(manoeuvres, move.id ? build.tables.manoeuvres[*move.id].name : move.text);
  if (!manoeuvres.empty()) add(text, say("Superior {}.", manoeuvres), " ");
  return text;
}

std::string numbers_text(const Build& build, const Item& item) {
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
  number("span", number_text(item.span));
  number("load", number_text(item.load));
  number("block", number_text(item.block_tn));
  number("armour", number_text(item.shield_value));
  number("bash", attack_text(item.bash));
  if (!item.proficiencies.empty() && !is_proficient(build, item)) add(text, "untrained");
  add(text, join(item.qualities), "; ");
  return text;
}

std::string perks_text(const Build& build, Side side) {
  std::string text;
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->side != side || owned_perk.instances.empty()) continue;
    std::string details;
    for (const OwnedPerk::Instance& instance : owned_perk.instances) {
      if (instance.entry) add(details, instance.entry->detail, "; ");
    }
    const bool is_plain = owned_perk.rank() == 1;
    add(text, marked(is_plain ? owned_perk.perk->name : perk_title(*owned_perk.perk, owned_perk.rank()),
                     origin_of(build.tables, key_of(side), *owned_perk.perk)));
    if (!details.empty())
      text += say(" ({})", details);
    else if (owned_perk.instances.size() > 1)
      text += say(" ×{}", owned_perk.instances.size());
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
  const Effects effects(build);
  const Stats stats = stats_of(build, effects);
  const Armour armour(build);
  StatBlock block{
      .name = build.choices.name,
      .summary = say("{} {} · {}", build.race ? build.race->name : "", fold(role), build.social_class.name)};
  const auto fact = [&](std::string_view label, std::string value) {
    if (!value.empty()) block.facts.push_back({std::string(label), std::move(value)});
  };
  fact("Combat", combat_text(stats, load_of(build, stats)));
  fact("Pool", join(effects.conditions(derived::combat_pool), "; "));
  std::string gear;
  for (const Possession& possession : build.choices.inventory) {
    const PossessionFigures thing = figures_of(build.tables, possession);
    if (!thing.item || thing.quantity == 0 ||
        (thing.item->kind == ItemKind::armour && thing.carry == Carry::worn))
      continue;
    const Item& item = *thing.item;
    const Amount count = item.bundle.value_or(1) * thing.quantity;
    const std::string name = marked(build.tables, possession) + (count > 1 ? say(" ×{}", count) : "");
    if (item.is_weapon() || item.kind == ItemKind::shield)
      fact(name, numbers_text(build, wielded(stats, effects, item)));
    else
      add(gear, item.qualities.empty() ? name : say("{} ({})", name, join(item.qualities)));
  }
  add(gear, to_text(Money{build.budgets.money.left()}));
  fact("Armour", protection_text(armour));
  fact("Talents", talents_text(build));
  for (const Practice& practice : practices(build, stats)) fact(practice.art->name, practice_text(practice));
  block.fighting = block.facts.size();
  fact("Attributes", attributes_text(build.tables, stats, armour.perception_penalty()));
  fact("School", training_text(build));
  fact("Skills", skills_text(build));
  fact("Boons", perks_text(build, Side::boons));
  fact("Banes", perks_text(build, Side::banes));
  fact("Carries", std::move(gear));
  return block;
}

Section stat_block_card(StatBlock block) {
  const auto split = block.facts.begin() + static_cast<std::ptrdiff_t>(block.fighting);
  // Two wounds to a line.
  const std::vector<Column> wounds{{"Wound, level"}, {"Stun"}, {"Pain"}, {"Bleed"},
                                   {"Wound, level"}, {"Stun"}, {"Pain"}, {"Bleed"}};
  return {std::move(block.name),
          {Note{std::move(block.summary)}, Facts{{block.facts.begin(), split}},
           Facts{{split, block.facts.end()}}, Grid{.columns = wounds, .blank_rows = 2}},
          Section::Width::card};
}

Document group_page(std::string_view name, std::string_view seed, const Rulebook& rules,
                    std::vector<StatBlock> blocks) {
  Document page{.title = trim(name).empty() ? "NPCs" : std::string(name),
                .subtitle = say("Song of Swords, {}. Seed: {}", rules_text(rules), seed),
                .footer = std::string(stat_block_key)};
  for (StatBlock& block : blocks) page.sections.push_back(stat_block_card(std::move(block)));
  return page;
}

}  // namespace muster::swords
