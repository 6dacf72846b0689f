#pragma once

#include "swords/assist/advice/foes.hpp"
#include "swords/combat/aim.hpp"

namespace muster::swords {

/// Each side's best blow at the other. It borrows both.
struct Matchup {
  Matchup(const Fighter& own, const Foe& against);

  const Foe* foe;
  /// Empty for a side that has no weapon.
  std::optional<Aimed> dealt;
  std::optional<Aimed> taken;

  double to_wound() const { return dealt ? dealt->odds.wound : 0; }
  double to_be_wounded() const { return taken ? taken->odds.wound : 0; }

  /// For each of the character's hit locations, the chance that the foe's weapon wounds, were it to land
  /// there.
  std::vector<double> weak_spots() const;
};

/// The mean chance of being wounded by a blow: over the foes, and over every zone that each can aim at. It is
/// the sum of a share for each hit location, which is what lets a search choose armour piece by piece.
class Threats {
 public:
  Threats(const Fighter& defender, std::span<const Foe> foes);

  double share_of(Id<HitLocation> location, const Shell& shell) const;
  double chance_in(std::span<const Shell> body) const;
  bool reaches(Id<HitLocation> location) const;

 private:
  struct Threat {
    Strike strike;
    Blow blow = Blow::swing;
    Margins margins;
    MeleeAp melee_ap = MeleeAp::hard;
    /// The chance that a blow is this one and lands on each location.
    std::vector<double> landings;
  };

  void add(const Fighter& defender, const Fighter& foe, double share);

  Amount toughness_;
  std::vector<Threat> threats_;
};

}  // namespace muster::swords
