#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// How much training a character has. Each proficiency fills one slot, whatever its levels.
struct Training {
  Amount proficiencies = 0;
  Amount levels = 0;
};

Training training_of(const Choices& choices);

/// What that training costs the character at a school: the spec's profsExpenditure.
Amount training_cost(const Build& build, const School& school, Training training);

/// All the points that it takes to reach a school level: the spec's GetSchoolLevelingCostFromZero.
Amount school_level_cost(const Tables& tables, Amount level);

/// The bonus that the character picked at their school, or null.
const SchoolBonus* picked_bonus(const Build& build);

/// The spec's School:canSelect.
Option school_option(const Build& build, const School& school);
/// Its maximum is the spec's GetSchoolMaxLevelsWith.
NumberField school_level_field(const Build& build);
NumberField proficiency_field(const Build& build, const Proficiency& proficiency);

/// The spec's totalProfExpenditure and profPointsLeft.
void tally_school(const Build& build, Budget& budget);
void check_school(const Build& build, Report& report);
void add_school_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
