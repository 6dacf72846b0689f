#pragma once

#include "swords/sections/section.hpp"
#include "swords/sections/stats.hpp"

// What a school level gives slots for: talents, and superior and mastery manoeuvres.
namespace muster::swords {

/// `by_level` is one of the lists of SchoolLevels.
Amount slots_at_level(const Build& build, const std::vector<Amount>& by_level);

/// What the player names for it: "weapon", "manoeuvre", "choice" or nothing.
std::string_view asked_for(const Talent& talent);

/// Whether the character meets the talent's requirements. Slots are not counted.
Option talent_option(const Build& build, const Stats& stats, const Talent& talent);

void check_talents(const Build& build, Report& report);
void add_talent_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
