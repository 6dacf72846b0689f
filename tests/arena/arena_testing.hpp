#pragma once

#include "arena/game.hpp"
#include "support/json_testing.hpp"

namespace muster::arena {

inline ArenaGame& game() {
  static ArenaGame only;
  return only;
}

inline const Rulebook& rules() { return *game().rulebook(); }
inline const Class& class_named(std::string_view id) {
  return rules().classes[rules().classes.find(id).value()];
}
inline const Race& race_named(std::string_view id) { return rules().races[rules().races.find(id).value()]; }

}  // namespace muster::arena
