#include "arena/levels.hpp"

#include "arena/generation.hpp"

namespace muster::arena {

Amount experience_for(const Class& vocation, int level) {
  Amount needed = vocation.level_2_experience;
  for (int reached = 3; reached <= level; ++reached) needed = needed * (reached <= 10 ? 30 : 24) / 16;
  return needed;
}

int level_at(const Class& vocation, Amount experience) {
  int level = 1;
  while (level < highest_level && experience >= experience_for(vocation, level + 1)) ++level;
  return level;
}

HealthGain health_gain(const Class& vocation, int shown_endurance) {
  const int bonus = health_bonus(shown_endurance);
  return {1 + bonus, vocation.health_die + bonus};
}

}  // namespace muster::arena
