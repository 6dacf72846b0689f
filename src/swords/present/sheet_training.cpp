#include "core/text.hpp"
#include "swords/present/origins.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/sheet_sections.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

/// A fact without a value would be left out.
Fact described(const std::string& name, const std::string& note) {
  return {name, note.empty() ? "Taken" : note};
}

std::string manoeuvres_text(const Tables& tables, const std::vector<Learned<Manoeuvre>>& list) {
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const Learned<Manoeuvre>& learned : list) names.push_back(marked(tables, learned));
  return join(names);
}

std::string ranked_name(const Perk& perk, Amount rank) {
  if (!perk.rank_names.empty()) return perk_title(perk, rank);
  return rank > 1 ? say("{} (rank {})", perk.name, rank) : perk.name;
}

/// What a skill's tests get, always or at times.
std::string dice_text(const Effects& effects, Id<Skill> skill) {
  std::vector<std::string> parts = effects.conditions(skill);
  if (const Amount bonus = effects.bonus(skill); bonus != 0)
    parts.insert(parts.begin(), say("{}", Signed{bonus}));
  return join(parts, "; ");
}

}  // namespace

Section skills_section(const Sheet& sheet) {
  const Build& build = sheet.build;
  const Table<Skill>& table = build.tables.skills;
  const std::vector<SkillLevel> trained = trained_skills(build);
  Grid grid{.columns = {{"Skill"}, {"Level", true}, {"Rolled with"}, {"Tests"}}};
  const auto add = [&](const std::string& label, const Skill& skill, Amount level) {
    grid.rows.push_back({marked(label, origin_of(build.tables, "skills", skill)), number_text(level),
                         either(skill.attributes), dice_text(sheet.effects, table.id_of(skill))});
  };
  for (const SkillLevel& skill : trained)
    add(skill.name->label, table[skill.name->skill], build.skills.level(skill));
  for (const Skill& skill : table) {
    const Id<Skill> id = table.id_of(skill);
    if (!dice_text(sheet.effects, id).empty() &&
        std::ranges::none_of(trained, [&](const SkillLevel& level) { return level.name->skill == id; }))
      add(skill.name, skill, 0);
  }
  const Amount penalty = grid.rows.empty() ? 0 : sheet.standing.skill_penalty;
  return {"Skills",
          {std::move(grid),
           Note{penalty > 0 ? say("Load and fatigue give a skill penalty of {}.", penalty) : ""}},
          Section::Width::half};
}

Section school_section(const Build& build) {
  const Tables& tables = build.tables;
  const Choices& choices = build.choices;
  std::vector<std::string> proficiencies;
  for (const Proficiency& proficiency : tables.proficiencies) {
    const Amount levels = choices.proficiencies[tables.proficiencies.id_of(proficiency).index];
    const std::string name = levels > 0 ? marked(tables, "proficiencies", proficiency) : "";
    if (levels > 0) proficiencies.push_back(levels > 1 ? say("{} {}", name, levels) : name);
  }
  Facts facts{{{"Proficiencies", join(proficiencies)}}};
  if (build.school) {
    for (const SchoolBonus& bonus : build.school->bonuses)
      facts.facts.push_back(described(bonus.name, bonus.note));
  }
  if (const SchoolBonus* picked = picked_bonus(build))
    facts.facts.push_back(described(picked->name, picked->note));
  const std::vector<std::string_view> named = talent_choices(build);
  for (std::size_t at = 0; at < named.size(); ++at) {
    const Learned<Talent>& talent = choices.talents[at];
    const std::string effect =
        talent.id ? talent_effect(tables.talents[*talent.id], named[at]) : std::string(named[at]);
    facts.facts.push_back({marked(tables, talent), effect.empty() ? "A talent" : effect});
  }
  facts.facts.push_back({"Superior manoeuvres", manoeuvres_text(tables, choices.superior_manoeuvres)});
  facts.facts.push_back({"Mastery manoeuvres", manoeuvres_text(tables, choices.mastery_manoeuvres)});
  return {build.school
              ? say("School: {}, level {}", marked(tables, "schools", *build.school), choices.school_level)
              : "School",
          {std::move(facts)},
          Section::Width::half};
}

Section arts_section(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  Facts facts;
  std::vector<std::string> categories;
  for (const Practice& practice : sheet.arts) {
    facts.facts.push_back(
        {marked(tables, "arts", *practice.art), practice_text(practice), practice.art->note});
    const std::string& category = sheet.build.name_of(practice.art->category);
    if (std::ranges::count(categories, category) == 0) categories.push_back(category);
  }
  return {join(categories), {std::move(facts)}, Section::Width::half};
}

Section perks_section(const Build& build, Side side) {
  Facts facts;
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    const Perk& perk = *owned_perk.perk;
    if (perk.side != side) continue;
    for (const OwnedPerk::Instance& instance : owned_perk.instances) {
      const std::string detail = instance.entry ? instance.entry->detail : "";
      const std::string note = instance.entry && instance.entry->overcome
                                   ? "Overcome: its penalties no longer count."
                               : &instance == owned_perk.instances.data() ? perk.note
                                                                          : "";
      const std::string title =
          marked(ranked_name(perk, instance.rank), origin_of(build.tables, key_of(side), perk));
      facts.facts.push_back(!trim(detail).empty() ? Fact{title, detail, note} : described(title, note));
    }
  }
  return {title_of(key_of(side)), {std::move(facts)}, Section::Width::half};
}

Section race_section(const Build& build) {
  if (!build.race) return {.width = Section::Width::half};
  const Race& race = *build.race;
  return {say("Race: {}", marked(build.tables, "races", race)),
          {Facts{{{"Modifiers", modifiers_text(build.tables, race.modifiers)},
                  {"Traits", join(race.traits, "; ")},
                  {"Rules", join(race.notes, " ")}}}},
          Section::Width::half};
}

}  // namespace muster::swords
