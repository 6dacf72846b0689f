#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// How the score comes about.
struct PerkPoints {
  /// What the category's PCP give, which may be below zero: the spec's BnBpoints.
  Amount base = 0;
  /// The most that banes can earn: maxBanePointsEarnable.
  Amount cap = 0;
  /// What the banes are worth, before the cap: totalBaneExpenditure.
  Amount banes = 0;
  /// Outside the cap, as from Dire Past.
  Amount bonus = 0;
  /// totalBoonExpenditure.
  Amount boons = 0;

  /// totalBanePointsSpent.
  Amount excess() const { return std::max<Amount>(0, banes - cap); }
  /// What boons could still cost, counting the banes still to be had: maxBoonsSpendableLeft.
  Amount spendable() const { return base + cap + bonus - boons; }
};

PerkPoints perk_points(const Build& build);

/// What one instance of a bane earns at the character's wealth.
Amount bane_points(const Build& build, const Perk& bane, Amount rank);
Amount bane_points(const Build& build, const OwnedPerk& bane);

/// Why the character cannot have this at all, or an empty message.
Message barred_reason(const Build& build, const Perk& perk);

/// `spendable` is PerkPoints::spendable(), or less to ask what fewer points would buy.
NumberField perk_field(const Build& build, const Perk& perk, Amount spendable);

void tally_boons_banes(const Build& build, Budget& budget);
void check_boons_banes(const Build& build, Report& report);
void add_perk_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
