#include "swords/assist/advice/matchup.hpp"

#include "swords/combat/dice.hpp"

namespace muster::swords {
namespace {

std::optional<Aimed> best_blow(const Fighter& attacker, const Fighter& defender, bool as_held) {
  Result<Aimed> blow = aim_blow(attacker, defender, {.as_held = as_held});
  const bool is_shot = blow && blow->terms.strike.delivery == Delivery::missile;
  // An archer who is set upon draws whatever else they have.
  if (as_held && (!blow || is_shot)) return best_blow(attacker, defender, false);
  return blow && !is_shot ? std::optional(std::move(*blow)) : std::nullopt;
}

/// What a foe has in hand, or else the first that they can fight with.
const Weapon* main_weapon(const Fighter& foe) {
  const auto fights = [](const Weapon& weapon) {
    return std::ranges::any_of(weapon.strikes, [](const Strike& strike) {
      return strike.delivery != Delivery::missile && !strike.is_bash;
    });
  };
  const auto found = std::ranges::find_if(foe.weapons, fights);
  return found == foe.weapons.end() ? nullptr : &*found;
}

const Strike* melee_strike_at(const Weapon& weapon, const TargetZone& zone) {
  const auto found = std::ranges::find_if(weapon.strikes, [&](const Strike& strike) {
    return strike.delivery != Delivery::missile && strike.can_aim_at(zone);
  });
  return found == weapon.strikes.end() ? nullptr : &*found;
}

Margins margins_against(const Fighter& defender, const Fighter& foe, const Weapon& weapon,
                        const Strike& strike) {
  const Throw attack{half_of(weapon.pool) + strike.extra_dice, strike.target_number};
  return {attack, best_defence(defender, attack, foe.options.blow_tie), foe.options.blow_tie};
}

/// The back, in the book's tables.
std::vector<std::size_t> out_of_every_zone(const Tables& tables) {
  std::vector<bool> is_reached(tables.hit_locations.size());
  for (const TargetZone& zone : tables.combat->target_zones) {
    for (const Id<HitLocation> location : zone.d10) is_reached[location.index] = true;
  }
  std::vector<std::size_t> rest;
  for (std::size_t at = 0; at < is_reached.size(); ++at) {
    if (!is_reached[at]) rest.push_back(at);
  }
  return rest;
}

}  // namespace

Matchup::Matchup(const Fighter& own, const Foe& against)
    : foe(&against),
      dealt(best_blow(own, against.fighter, false)),
      taken(best_blow(against.fighter, own, true)) {}

std::vector<double> Matchup::weak_spots() const {
  if (!taken) return {};
  const Fighter& own = *taken->defender;
  std::vector<double> chances(own.body.size());
  for (const Strike& strike : taken->weapon->strikes) {
    if (strike.delivery == Delivery::missile) continue;
    const Margins margins = margins_against(own, foe->fighter, *taken->weapon, strike);
    for (const TargetZone& zone : own.tables->combat->target_zones) {
      for (const Id<HitLocation> location :
           strike.can_aim_at(zone) ? std::span(zone.d10) : std::span<const Id<HitLocation>>()) {
        chances[location.index] =
            std::max(chances[location.index],
                     wound_chance_at(own.body[location.index], own.toughness, strike, strike.blow_at(zone),
                                     margins, foe->fighter.options.melee_ap));
      }
    }
  }
  return chances;
}

Threats::Threats(const Fighter& defender, std::span<const Foe> foes) : toughness_(defender.toughness) {
  for (const Foe& foe : foes) add(defender, foe.fighter, 1 / static_cast<double>(foes.size()));
}

void Threats::add(const Fighter& defender, const Fighter& foe, double share) {
  const Weapon* weapon = main_weapon(foe);
  if (!weapon) return;
  const Table<TargetZone>& zones = defender.tables->combat->target_zones;
  // A blow from behind counts as one more zone, or the best kit would leave the back bare.
  const std::vector<std::size_t> behind = out_of_every_zone(*defender.tables);
  const auto is_open = [&](const TargetZone& zone) { return melee_strike_at(*weapon, zone) != nullptr; };
  const auto open_zones = std::ranges::count_if(zones, is_open) + (behind.empty() ? 0 : 1);
  const auto first = std::ssize(threats_);
  for (const TargetZone& zone : zones) {
    const Strike* strike = melee_strike_at(*weapon, zone);
    if (!strike) continue;
    const Blow blow = strike->blow_at(zone);
    auto threat = std::ranges::find(threats_.begin() + first, threats_.end(), blow, &Threat::blow);
    if (threat == threats_.end()) {
      threat = threats_.insert(threat, {*strike, blow, margins_against(defender, foe, *weapon, *strike),
                                        foe.options.melee_ap, std::vector<double>(defender.body.size())});
    }
    for (Amount die = 1; die <= die_faces; ++die)
      threat->landings[at_level(zone.d10, die).index] += share / static_cast<double>(open_zones * die_faces);
  }
  if (first == std::ssize(threats_)) return;
  for (const std::size_t at : behind)
    threats_[first].landings[at] += share / static_cast<double>(open_zones * std::ssize(behind));
}

double Threats::share_of(Id<HitLocation> location, const Shell& shell) const {
  double share = 0;
  for (const Threat& threat : threats_) {
    if (const double lands = threat.landings[location.index]; lands > 0)
      share += lands * wound_chance_at(shell, toughness_, threat.strike, threat.blow, threat.margins,
                                       threat.melee_ap);
  }
  return share;
}

double Threats::chance_in(std::span<const Shell> body) const {
  double chance = 0;
  for (std::size_t at = 0; at < body.size(); ++at) chance += share_of({at}, body[at]);
  return chance;
}

bool Threats::reaches(Id<HitLocation> location) const {
  return std::ranges::any_of(threats_,
                             [&](const Threat& threat) { return threat.landings[location.index] > 0; });
}

}  // namespace muster::swords
