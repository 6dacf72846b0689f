#pragma once

#include "swords/combat/roll.hpp"
#include "swords/sheet/sheet.hpp"

namespace muster::swords {

/// A manoeuvre, with what the character has to do it with.
struct ReadyManoeuvre {
  enum class Learning { none, superior, mastery };

  std::string_view name;
  /// Null for one that the tables do not describe.
  const CombatManoeuvre* row = nullptr;
  Learning learned = Learning::none;
  bool possible = true;
  /// The weapon or shield.
  std::string_view with;
  std::optional<Roll> roll;

  std::string_view learned_word() const {
    return std::array{"", "superior", "mastery"}[static_cast<std::size_t>(learned)];
  }
};

std::vector<ReadyManoeuvre> manoeuvres_of(const Sheet& sheet);

}  // namespace muster::swords
