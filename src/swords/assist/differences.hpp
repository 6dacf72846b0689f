#pragma once

#include "swords/sections/build.hpp"

// How one version of a character differs from another, under the same rules.
namespace muster::swords {

/// Each change in plain words, such as "Move 1 PCP from Skills to Attributes".
std::vector<std::string> changes_between(const Build& before, const Build& after);

/// What a race is counted as, and a step of class or wealth or a PCP of an added category.
inline constexpr Amount race_worth = 20;
inline constexpr Amount step_worth = 3;

/// The points' worth of choices that `after` gives up, rounded up. Banes taken on count too, and money counts
/// at what a wealth point sells for. Moving PCP is free.
Amount points_given_up(const Build& before, const Build& after);

}  // namespace muster::swords
