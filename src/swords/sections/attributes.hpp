#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// `race` may be null.
Amount racial_modifier(const Race* race, Id<Attribute> attribute);

/// The least that can be bought, so that the attribute is not below its minimum after race: the spec's :min.
Amount lowest_attribute(const Tables& tables, const Race* race, Id<Attribute> attribute);

/// All the points that it takes to have this level: the spec's AttributePointsExpenditure.
Amount attribute_cost(const Tables& tables, const Attribute& attribute, Amount level);

void tally_attributes(const Build& build, Budget& budget);
void check_attributes(const Build& build, Report& report);
void add_attribute_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
