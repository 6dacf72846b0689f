#pragma once

#include "swords/sections/stats.hpp"

namespace muster::swords {

/// A weapon or shield as this character uses it. Every damage is flat, with the damage bonus in it where that
/// is added, and talents count in damage, range and defence.
Item wielded(const Stats& stats, const Effects& effects, const Item& item);

}  // namespace muster::swords
