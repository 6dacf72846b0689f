#pragma once

#include "core/random.hpp"
#include "swords/rulebook/combat_tables.hpp"

namespace muster::swords {

/// Where a hit lands. House rules may have removed the zone or the location that the dice show.
struct Landing {
  /// The die that chose the zone, for a missile.
  std::optional<Amount> missile_die;
  const TargetZone* zone = nullptr;
  Amount die = 0;
  const HitLocation* location = nullptr;
};

/// The zone "missile" rolls for the zone first.
Result<Landing> roll_landing(const Tables& tables, std::string_view zone, Random& random);

}  // namespace muster::swords
