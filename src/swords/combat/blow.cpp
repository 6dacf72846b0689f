#include "swords/combat/blow.hpp"

#include "swords/combat/dice.hpp"

namespace muster::swords {
namespace {

/// Talents and house rules can push a target number off the die.
DiceTest test_of(Throw thrown) {
  return {std::clamp<Amount>(thrown.dice, 0, largest_pool),
          std::clamp<Amount>(thrown.target_number, 1, die_faces + 1)};
}

/// The bonus successes that armour and Toughness take up, beyond the strike's own damage.
Amount absorbed(const Strike& strike, const Layers& layers, Amount toughness, MeleeAp melee_ap) {
  return armour_against(strike, layers, melee_ap) + toughness - strike.damage.amount;
}

}  // namespace

Margins::Margins(Throw attack, Throw defence, BlowTie tie) {
  const std::vector<double> attacks = chances(test_of(attack));
  std::vector<double> defences = chances(test_of(defence));
  for (std::size_t count = 0; count + 1 < defences.size(); ++count) defences[count] -= defences[count + 1];
  at_least_.resize(attacks.size());
  for (std::size_t bonus = 0; bonus < attacks.size(); ++bonus) {
    const std::size_t needed = bonus == 0 && tie == BlowTie::misses ? 1 : bonus;
    for (std::size_t stopped = 0; stopped < defences.size(); ++stopped) {
      const std::size_t successes = std::max<std::size_t>(1, stopped + needed);
      if (successes < attacks.size()) at_least_[bonus] += defences[stopped] * attacks[successes];
    }
  }
}

Amount armour_against(const Strike& strike, const Layers& layers, MeleeAp melee_ap) {
  const bool pierces = strike.delivery == Delivery::missile || melee_ap == MeleeAp::always ||
                       (melee_ap == MeleeAp::hard && layers.is_hard());
  return std::max<Amount>(
      0, layers.value(static_cast<std::size_t>(strike.damage.type)) - (pierces ? strike.ap : 0));
}

double wound_chance_at(const Shell& shell, Amount toughness, const Strike& strike, Blow blow,
                       const Margins& margins, MeleeAp melee_ap) {
  double chance = 0;
  for (const auto& side : shell)
    chance +=
        margins.at_least(absorbed(strike, side[static_cast<std::size_t>(blow)], toughness, melee_ap) + 1);
  return chance / 2;
}

double BlowOdds::mean_level() const {
  double mean = 0;
  for (std::size_t at = 0; at < levels.size(); ++at) mean += static_cast<double>(at + 1) * levels[at];
  return mean;
}

BlowOdds odds_of(const BlowTerms& terms, const Options& options, const Fighter& defender) {
  return odds_of(terms.strike, *terms.zone, Margins(terms.attack(), terms.defence, options.blow_tie), options,
                 defender);
}

BlowOdds odds_of(const Strike& strike, const TargetZone& zone, const Margins& margins, const Options& options,
                 const Fighter& defender) {
  const auto blow = static_cast<std::size_t>(strike.blow_at(zone));
  std::array<double, worst_wound + 1> at_least{};
  for (Amount die = 1; die <= die_faces; ++die) {
    for (const auto& side : defender.body[at_level(zone.d10, die).index]) {
      const Amount least = absorbed(strike, side[blow], defender.toughness, options.melee_ap) + 1;
      for (Amount level = 0; level < worst_wound; ++level)
        at_least[static_cast<std::size_t>(level)] +=
            margins.at_least(least + level * options.damage_per_wound_level);
    }
  }
  constexpr double landings = 2 * die_faces;
  BlowOdds odds{margins.at_least(0), at_least[0] / landings};
  for (std::size_t level = 0; level < odds.levels.size(); ++level)
    odds.levels[level] = (at_least[level] - at_least[level + 1]) / landings;
  return odds;
}

Struck strike(const BlowTerms& terms, const Options& options, const Fighter& defender, Random& random,
              const ThrownByHand& typed) {
  // These two come first, so that a seed lands in one place whatever the dice.
  const Amount die = random.between(1, die_faces);
  const auto side = static_cast<BodySide>(random.below(2));
  const auto count = [&](Throw thrown, std::optional<Amount> given, std::vector<Amount>& shown) {
    const DiceTest test = test_of(thrown);
    std::vector<Amount> rolled = roll_dice(test.pool, random);
    if (given) return *given;
    shown = std::move(rolled);
    return successes(test, shown);
  };
  Struck struck;
  struck.successes = count(terms.attack(), typed.successes, struck.rolled);
  struck.defence_successes = count(terms.defence, typed.defence_successes, struck.defence_rolled);
  const Amount bonus = struck.successes - struck.defence_successes;
  struck.hits = struck.successes > 0 && bonus >= (options.blow_tie == BlowTie::hits ? 0 : 1);
  if (!struck.hits) return struck;

  struck.die = typed.die.value_or(die);
  struck.location = at_level(terms.zone->d10, struck.die);
  if (defender.tables->hit_locations[struck.location].paired) struck.side = typed.side.value_or(side);
  const Layers& layers =
      defender.body[struck.location.index][static_cast<std::size_t>(struck.side.value_or(side))]
                   [static_cast<std::size_t>(terms.strike.blow_at(*terms.zone))];
  struck.armour = armour_against(terms.strike, layers, options.melee_ap);
  struck.net_damage = bonus - absorbed(terms.strike, layers, defender.toughness, options.melee_ap);
  if (struck.net_damage > 0)
    struck.level = std::min(worst_wound, ceil_div(struck.net_damage, options.damage_per_wound_level));
  return struck;
}

}  // namespace muster::swords
