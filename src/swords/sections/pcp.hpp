#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// What is left is the spec's remainingAssignable.
void tally_pcp(const Build& build, Budget& budget);
void check_pcp(const Build& build, Report& report);
void add_pcp_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
