#pragma once

#include "swords/sections/section.hpp"
#include "swords/sections/stats.hpp"

// What a school level gives slots for: talents, and superior and mastery manoeuvres.
namespace muster::swords {

struct SlotList {
  std::string_view field;
  std::string_view noun;
  const std::vector<Amount>* by_level;
};

SlotList talent_list(const Tables& tables);
SlotList superior_list(const Tables& tables);
SlotList mastery_list(const Tables& tables);

/// How many slots the school level gives, and when the next comes.
Message slots_reason(const Build& build, const SlotList& list);

/// `by_level` is one of the lists of SchoolLevels.
Amount slots_at_level(const Build& build, const std::vector<Amount>& by_level);

/// What the player names for it: "weapon", "manoeuvre", "choice" or nothing.
std::string_view asked_for(const Talent& talent);

/// Whether the character meets the talent's requirements. Slots are not counted.
Option talent_option(const Build& build, const Stats& stats, const Talent& talent);

void check_talents(const Build& build, Report& report);
void add_talent_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
