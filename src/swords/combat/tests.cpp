#include "swords/combat/tests.hpp"

#include "core/text.hpp"
#include "swords/combat/dice.hpp"

namespace muster::swords {
namespace {

/// A pool of dice that remembers what it is made of.
struct Pool {
  std::string_view name;
  Amount dice = 0;
  std::string why;
  std::vector<std::string> conditions;

  void add(std::string_view part, Amount amount) {
    dice += amount;
    if (why.empty())
      why = say("{} {}", part, amount);
    else if (amount != 0)
      why += say(", {} {}", part, Signed{amount});
  }

  Roll roll() const {
    return {std::string(name), DiceTest{}.target_number, std::max<Amount>(0, dice), std::nullopt, why + '.',
            conditions};
  }
};

/// Of an attribute or a derived value, with the helmet counted against Perception. Empty for any other id.
Pool pool_of(const Sheet& sheet, std::string_view id) {
  const Tables& tables = sheet.build.tables;
  const Standing& standing = sheet.standing;
  Pool pool{id};
  if (const auto found = tables.attributes.find(id)) {
    pool.name = tables.attributes[*found].name;
    pool.add(pool.name, standing.stats[*found]);
    if (*found == attribute::perception)
      pool.add("armour", -std::min(sheet.armour.perception_penalty(), pool.dice));
    pool.conditions = sheet.effects.conditions(*found);
  } else if (const auto value = tables.derived.find(id)) {
    pool.name = tables.derived[*value].name;
    pool.add(pool.name, *value == derived::mobility ? standing.mob : standing.stats[*value]);
    pool.conditions = sheet.effects.conditions(*value);
  }
  return pool;
}

SkillTest test_of(const Sheet& sheet, const SkillLevel& skill) {
  const Skill& row = sheet.build.tables.skills[skill.name->skill];
  const Standing& standing = sheet.standing;
  SkillTest test{skill.name->label, sheet.build.skills.level(skill)};
  const auto add_way = [&](std::string_view figure, const std::vector<std::string>& conditions) {
    Pool pool = pool_of(sheet, figure);
    pool.add(row.name, test.level);
    pool.add("boons, banes and talents", sheet.effects.bonus(skill.name->skill));
    pool.add("load", -standing.load.encumbrance->skill_penalty);
    pool.add(fold(standing.fatigue->name), -standing.fatigue->skill_penalty);
    pool.conditions.insert(pool.conditions.begin(), conditions.begin(), conditions.end());
    test.rolls.push_back(pool.roll());
  };
  for (const std::string& id : row.attributes) add_way(id, sheet.effects.conditions(skill.name->skill));
  if (row.attributes.empty()) add_way(row.name, {});
  return test;
}

}  // namespace

std::vector<Roll> attribute_tests(const Sheet& sheet) {
  const Tables& tables = sheet.build.tables;
  std::vector<Roll> rolls;
  for (const Attribute& attribute : tables.attributes) rolls.push_back(pool_of(sheet, attribute.id).roll());
  for (const Id<Derived> id : {derived::adroitness, derived::mobility, derived::charisma})
    rolls.push_back(pool_of(sheet, tables.derived[id].id).roll());
  return rolls;
}

std::vector<SkillTest> skill_tests(const Sheet& sheet) {
  const Build& build = sheet.build;
  std::vector<SkillLevel> usable;
  std::ranges::copy_if(build.skills, std::back_inserter(usable), [&](const SkillLevel& skill) {
    const Skill& row = build.tables.skills[skill.name->skill];
    return build.skills.level(skill) > 0 || (!row.trained_only && !row.has_subjects);
  });
  std::ranges::sort(usable, {}, [](const SkillLevel& skill) { return std::string_view(skill.name->key); });
  std::vector<SkillTest> tests;
  tests.reserve(usable.size());
  for (const SkillLevel& skill : usable) tests.push_back(test_of(sheet, skill));
  return tests;
}

}  // namespace muster::swords
