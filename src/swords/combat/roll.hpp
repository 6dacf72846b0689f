#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"

namespace muster::swords {

/// Dice that a character can be offered to roll.
struct Roll {
  std::string name;
  Amount target_number = 0;
  Amount dice = 0;
  /// The whole combat pool, for a roll that takes its dice from that.
  std::optional<Amount> pool;
  std::string why;
  /// What changes it at times.
  std::vector<std::string> conditions;
  std::string damage;
  std::optional<Amount> guard;
  /// Where a hit can land: "swing", "thrust" or "missile".
  std::string_view zones;
  /// What a missile uses up: "itself" or "ammunition".
  std::string_view spends;
};

}  // namespace muster::swords
