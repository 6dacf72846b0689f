#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// The skill points that Intelligence adds to those of the category.
Amount skill_points_from_intelligence(const Build& build);

NumberField packet_field(const Build& build, const Packet& packet);

/// Also for a subject that the character does not have yet. Borrows from `name`.
NumberField skill_field(const Build& build, const SkillName& name);

/// The spec's totalSkillPointsProvided and totalSkillPointsLeft.
void tally_skills(const Build& build, Budget& budget);
void check_skills(const Build& build, Report& report);
void add_skill_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
