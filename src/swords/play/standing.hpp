#pragma once

#include "swords/play/play.hpp"
#include "swords/rulebook/combat_tables.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {

/// What wounds, fatigue and load leave of the character.
struct Standing {
  Stats stats;
  Load load;

  Amount grit = 0;
  /// Without the wounds whose pain is total.
  Amount total_pain = 0;
  Amount felt_pain = 0;
  bool pain_is_total = false;
  Amount total_bleed = 0;
  /// May be below 0.
  Amount health = 0;

  Amount fatigue_level = 0;
  const FatigueLevel* fatigue = nullptr;
  /// The fatigue at which the next level starts, if there is one.
  std::optional<Amount> next_fatigue;
  /// The fatigue that a rest takes away.
  Amount rest = 0;

  Amount mob = 0;
  Amount cp = 0;
  Amount cp_after_pain = 0;
  /// Of load and fatigue together.
  Amount skill_penalty = 0;
};

Standing standing_of(const Play& play);
/// `effects` are those of `play.now()`.
Standing standing_of(const Play& play, const Effects& effects);

/// One thing that takes from the combat pool. `by` is below 0.
struct PoolLoss {
  std::string text;
  Amount by = 0;
};

std::vector<PoolLoss> pool_losses(const Standing& standing, bool prone);

/// What is left of a full combat pool after lying prone, load and fatigue.
Amount pool_before_pain(const Standing& standing, bool prone, Amount full);
Amount pool_after_pain(const Standing& standing, Amount pool);

}  // namespace muster::swords
