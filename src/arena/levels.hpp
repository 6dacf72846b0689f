#pragma once

#include "arena/rulebook.hpp"

// What the original program gives for each level after the first.
namespace muster::arena {

/// The program sets no limit, but past this its 32-bit arithmetic overflows for some classes.
inline constexpr int highest_level = 27;

/// The experience at which a level from 2 to highest_level is reached.
Amount experience_for(const Class& vocation, int level);

int level_at(const Class& vocation, Amount experience);

/// What one more level adds to health. Every value between the two is as likely.
struct HealthGain {
  int least = 0;
  int most = 0;

  double mean() const { return (least + most) / 2.0; }
};

HealthGain health_gain(const Class& vocation, int shown_endurance);

}  // namespace muster::arena
