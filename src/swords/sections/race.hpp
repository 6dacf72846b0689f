#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// The fewest PCP in Race that reach the race's tier, if any do.
std::optional<Amount> pcp_for_race(const Tables& tables, const Race& race);

Option race_option(const Build& build, const Race& race);
void check_race(const Build& build, Report& report);
void add_race_field(const Build& build, Fields& fields);

}  // namespace muster::swords
