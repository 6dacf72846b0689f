#pragma once

#include "core/random.hpp"
#include "swords/combat/fighter.hpp"

// One blow: its exact odds, and what rolling it gives. Advice asks for the first, and a fight for both.
namespace muster::swords {

inline constexpr Amount worst_wound = 5;

struct Throw {
  Amount dice = 0;
  Amount target_number = 0;
};

/// How an attack's dice fare against a defence's.
class Margins {
 public:
  Margins(Throw attack, Throw defence, BlowTie tie);

  /// The chance of a hit with at least so many bonus successes.
  double at_least(Amount bonus) const {
    return bonus < std::ssize(at_least_) ? at_least_[static_cast<std::size_t>(std::max<Amount>(0, bonus))]
                                         : 0;
  }

 private:
  std::vector<double> at_least_;
};

/// Every figure of a blow. The zone is a row of the defender's tables, and the options are the attacker's.
struct BlowTerms {
  Strike strike;
  const TargetZone* zone = nullptr;
  Amount dice = 0;
  Throw defence;

  Throw attack() const { return {dice, strike.target_number}; }
};

/// The armour that a strike meets, after its AP.
Amount armour_against(const Strike& strike, const Layers& layers, MeleeAp melee_ap);

/// The chance that a strike wounds, were it sure to land on this location.
double wound_chance_at(const Shell& shell, Amount toughness, const Strike& strike, Blow blow,
                       const Margins& margins, MeleeAp melee_ap);

struct BlowOdds {
  double hit = 0;
  double wound = 0;
  /// Of exactly level 1, 2...
  std::array<double, worst_wound> levels{};

  double mean_level() const;
};

BlowOdds odds_of(const BlowTerms& terms, const Options& options, const Fighter& defender);
/// The same, for a caller that tries many zones with one pair of throws.
BlowOdds odds_of(const Strike& strike, const TargetZone& zone, const Margins& margins, const Options& options,
                 const Fighter& defender);

/// What real dice showed. The rest is rolled.
struct ThrownByHand {
  std::optional<Amount> successes;
  std::optional<Amount> defence_successes;
  /// The d10 of the target zone.
  std::optional<Amount> die;
  std::optional<BodySide> side;
};

struct Struck {
  /// Empty where the successes were typed.
  std::vector<Amount> rolled;
  std::vector<Amount> defence_rolled;
  Amount successes = 0;
  Amount defence_successes = 0;
  bool hits = false;

  // The rest is for a hit.
  Amount die = 0;
  Id<HitLocation> location;
  /// Empty for a location that is not one of a pair.
  std::optional<BodySide> side;
  Amount armour = 0;
  Amount net_damage = 0;
  /// 0 for no wound.
  Amount level = 0;
};

Struck strike(const BlowTerms& terms, const Options& options, const Fighter& defender, Random& random,
              const ThrownByHand& typed = {});

}  // namespace muster::swords
