#pragma once

#include "swords/assist/advice/matchup.hpp"
#include "swords/assist/advice/rested.hpp"

namespace muster::swords {

/// A catalogue item, set against what the character holds or wears.
struct Ware {
  const Item* item = nullptr;
  /// For a weapon, the chance to wound the foe. For armour and shields, that of being wounded, over all
  /// zones.
  double before = 0;
  double after = 0;
  /// The worn pieces that would have to come off.
  std::vector<std::string> replaces;
  /// Null where the level of encumbrance stays.
  const Encumbrance* load = nullptr;
  bool is_proficient = true;

  /// Above 0 where it is better.
  double gain() const { return item->is_weapon() ? after - before : before - after; }
  /// "Wounds 45% (now 41%)".
  std::string line() const;
};

/// Every melee weapon, shield and piece of armour that is not worn already, the greatest gain first.
std::vector<Ware> rank_wares(const Rested& now, const Foe& foe);

}  // namespace muster::swords
