#pragma once

#include "arena/build.hpp"

namespace muster::arena {

/// The character's figures, worked out once for the ways that print them. It borrows the build.
struct Sheet {
  explicit Sheet(const Build& built);

  struct Figures {
    /// With the bonus points.
    Attributes attributes{};
    /// As the game stores them beside those.
    Attributes base_attributes{};
    Derived derived;
    int current_spell_points = 0;
    /// Empty where a player did not type them in.
    std::optional<int> health;
    std::optional<Amount> gold;
  };

  const Build& build;
  /// Once there is a class and a roll.
  std::optional<Figures> figures;
  std::optional<int> home_city;
  /// Null without a class, and for a character from a save, which has its own items.
  const Weapon* weapon = nullptr;
};

}  // namespace muster::arena
