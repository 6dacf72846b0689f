#pragma once

#include "core/report.hpp"
#include "swords/choices/choices.hpp"
#include "swords/sections/owned_perks.hpp"
#include "swords/sections/skill_levels.hpp"

namespace muster::swords {

struct Budgets {
  Budget pcp{"pcp", "Creation points (PCP)"};
  Budget attributes{"attributes", "Attribute points"};
  Budget boons_banes{"boons_banes", "Boon and bane points"};
  Budget skills{"skills", "Skill points"};
  Budget social_class{"class", "PCP for class and wealth"};
  Budget wealth_points{"wealth_points", "Wealth points"};
  Budget money{.id = "money", .name = "Money", .is_money = true};
  Budget proficiencies{"proficiencies", "Proficiency points"};

  std::array<const Budget*, 8> all() const {
    return {&pcp, &attributes, &boons_banes, &skills, &social_class, &wealth_points, &money, &proficiencies};
  }
};

/// Choices with everything added up: what each section's checks and fields are worked out from. It borrows
/// the rules and the choices. An unknown id counts as no choice, or as the default.
struct Build {
  Build(const Rulebook& rulebook, const Choices& chosen);

  const Rulebook& rules;
  const Tables& tables;
  const Choices& choices;
  const PowerLevel& power_level;
  const Race* race;
  const SocialClass& social_class;
  const SocialClass& wealth;
  const School* school;

  OwnedPerks owned_perks;
  SkillLevels skills;
  Budgets budgets;

  Amount pcp(Id<Category> category) const { return choices.pcp[category.index]; }
  /// What the category's PCP buy.
  Amount points(Id<Category> category) const { return tables.categories[category].gives(pcp(category)); }
  const std::string& name_of(Id<Category> category) const { return tables.categories[category].name; }
};

}  // namespace muster::swords
