#include "swords/sections/build.hpp"

#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/pcp.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/skills.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {

Build::Build(const Rulebook& rulebook, const Choices& chosen)
    : rules(rulebook),
      tables(*rules.tables),
      choices(chosen),
      power_level(tables.power_levels[rules.fixed_power_level.value_or(
          choices.power_level ? *choices.power_level : tables.default_power_level())]),
      race(choices.race ? &tables.races[*choices.race] : nullptr),
      social_class(tables.classes[choices.social_class ? *choices.social_class : tables.lowest_class()]),
      wealth(choices.wealth ? tables.classes[*choices.wealth] : social_class),
      school(choices.school ? &tables.schools[*choices.school] : nullptr),
      owned_perks(tables, choices, race, social_class),
      skills(tables, choices) {
  tally_pcp(*this, budgets.pcp);
  tally_attributes(*this, budgets.attributes);
  tally_boons_banes(*this, budgets.boons_banes);
  tally_skills(*this, budgets.skills);
  tally_class(*this, budgets.social_class);
  tally_wealth_points(*this, budgets.wealth_points);
  tally_money(*this, budgets.money);
  tally_school(*this, budgets.proficiencies);
}

}  // namespace muster::swords
