#pragma once

#include <optional>

#include "arena/rulebook.hpp"

namespace muster::arena {

/// What a GM may fix: `{"game": "arena", "dice": "original", "max_rerolls": 3}`.
struct HouseRules {
  std::optional<Dice> dice;
  std::optional<int> max_rerolls;
  /// Given in place of the character's own.
  bool imposed = false;
  std::vector<Problem> warnings;
};

/// Null is no house rules. `path` is where they lie in their file.
Result<HouseRules> read_house_rules(const Json& json, const Rulebook& rules, const std::string& path = {});

}  // namespace muster::arena
