#include "swords/combat/aim.hpp"

#include "core/text.hpp"
#include "swords/combat/dice.hpp"

namespace muster::swords {
namespace {

/// Less than this is rounding, which must not choose differently on another platform.
constexpr double same_chance = 1e-12;

std::optional<Amount> number_in(const Reader& value, Amount least, Amount most) {
  return value.present() ? std::optional(value.integer(least, most)) : std::nullopt;
}

bool is_deadlier(const BlowOdds& one, const BlowOdds& other) {
  if (std::abs(one.wound - other.wound) > same_chance) return one.wound > other.wound;
  const double worse = one.mean_level() - other.mean_level();
  return std::abs(worse) > same_chance ? worse > 0 : one.hit > other.hit + same_chance;
}

std::string who(const Fighter& fighter, std::string_view otherwise) {
  return fighter.name.empty() ? std::string(otherwise) : fighter.name;
}

template <class Kind>
Result<std::vector<const Kind*>> those_meant(const std::vector<Kind>& all, std::string_view typed,
                                             bool only_ready, std::string_view path,
                                             const std::string& owner) {
  std::vector<const Kind*> meant;
  std::vector<std::string> names;
  for (const Kind& means : all) {
    if (typed.empty() ? means.ready || !only_ready : means.is_called(typed)) meant.push_back(&means);
  }
  if (!meant.empty() || typed.empty()) return meant;
  names.reserve(all.size());
  for (const Kind& means : all) names.push_back(means.name);
  return refused(std::string(path), say("{} has no {} within reach.{}", owner, in_quotes(typed),
                                        names.empty() ? "" : say(" Choose {}.", either(names))));
}

Amount dice_from(Amount pool, Amount spent) { return std::clamp<Amount>(pool - spent, 0, half_of(pool)); }

class Aiming {
 public:
  Aiming(const Fighter& attacker, const Fighter& defender, const Aim& aim,
         std::span<const Defence* const> defences, const TargetZone* zone)
      : attacker_(attacker), defender_(defender), aim_(aim), defences_(defences), zone_(zone) {}

  void consider(const Weapon& weapon, const Strike& listed) {
    Aimed blow{&attacker_, &defender_, &weapon, nullptr, {listed}};
    Strike& strike = blow.terms.strike;
    strike.target_number = aim_.target_number.value_or(strike.target_number);
    strike.damage.amount = aim_.damage.value_or(strike.damage.amount);
    set_dice(blow);
    std::vector<Margins> margins;
    margins.reserve(defences_.size());
    for (const Defence* defence : defences_)
      margins.emplace_back(blow.terms.attack(), throw_of(*defence), attacker_.options.blow_tie);
    for (const TargetZone& zone : defender_.tables->combat->target_zones) {
      if (!strike.can_aim_at(zone) || (zone_ && zone_ != &zone)) continue;
      for (std::size_t at = 0; at < defences_.size(); ++at) {
        const BlowOdds odds = odds_of(strike, zone, margins[at], attacker_.options, defender_);
        if (at > 0 && !is_deadlier(blow.odds, odds)) continue;
        blow.odds = odds;
        blow.defence = defences_[at];
      }
      if (best && !is_deadlier(blow.odds, best->odds)) continue;
      blow.terms.zone = &zone;
      blow.terms.defence = throw_of(*blow.defence);
      best = blow;
    }
  }

  std::optional<Aimed> best;

 private:
  void set_dice(Aimed& blow) const {
    const Weapon& weapon = *blow.weapon;
    const Strike& strike = blow.terms.strike;
    const bool is_shot = strike.delivery == Delivery::missile;
    if (!is_shot && aim_.distance && weapon.reach)
      blow.reach_cost = std::max<Amount>(0, *aim_.distance - *weapon.reach);
    const Amount own = is_shot ? weapon.missile_dice : dice_from(weapon.pool, aim_.spent + blow.reach_cost);
    blow.terms.dice =
        aim_.dice.value_or(own > 0 ? std::clamp<Amount>(own + strike.extra_dice, 0, largest_pool) : 0);
    // A missile has a pool of its own.
    if (!is_shot) blow.cost = std::max<Amount>(0, blow.terms.dice - strike.extra_dice) + blow.reach_cost;
  }

  Throw throw_of(const Defence& defence) const {
    return {aim_.defence_dice.value_or(std::min(largest_pool, dice_from(defence.pool, aim_.defender_spent))),
            aim_.defence_target_number.value_or(defence.target_number)};
  }

  const Fighter& attacker_;
  const Fighter& defender_;
  const Aim& aim_;
  std::span<const Defence* const> defences_;
  const TargetZone* zone_;
};

}  // namespace

Aim read_aim(Reader& request) {
  return {.weapon = request["weapon"].name(),
          .zone = request["zone"].name(),
          .defence = request["defence"].name(),
          .dice = number_in(request["dice"], 0, largest_pool),
          .defence_dice = number_in(request["defence_dice"], 0, largest_pool),
          .target_number = number_in(request["tn"], 2, die_faces),
          .defence_target_number = number_in(request["defence_tn"], 2, die_faces),
          .damage = number_in(request["damage"], -limits::quantity, limits::quantity)};
}

ThrownByHand read_thrown(Reader& request) {
  ThrownByHand typed{number_in(request["successes"], 0, largest_pool),
                     number_in(request["defence_successes"], 0, largest_pool),
                     number_in(request["die"], 1, die_faces)};
  if (const Reader side = request["side"]; side.present()) typed.side = side.word<BodySide>(body_side_names);
  return typed;
}

Result<Aimed> aim_blow(const Fighter& attacker, const Fighter& defender, const Aim& aim) {
  const std::string name = who(attacker, "The attacker");
  auto weapons = those_meant(attacker.weapons, aim.weapon, aim.as_held, "weapon", name);
  if (!weapons) return failure_of(weapons);
  auto defences = those_meant(defender.defences, aim.defence, true, "defence", who(defender, "The defender"));
  if (!defences) return failure_of(defences);
  const Table<TargetZone>& zones = defender.tables->combat->target_zones;
  const auto zone = aim.zone.empty() ? std::nullopt : zones.find(aim.zone);
  if (!zone && !aim.zone.empty()) return unreadable("zone", zones.unknown(aim.zone).message);

  Aiming aiming(attacker, defender, aim, *defences, zone ? &zones[*zone] : nullptr);
  // A missile's pool is not known, and a shield is for blocking, so each comes in only for want of better.
  for (const bool in_melee : {true, false}) {
    for (const Weapon* weapon : *weapons) {
      for (const Strike& strike : weapon->strikes) {
        if ((strike.delivery != Delivery::missile && !strike.is_bash) == in_melee)
          aiming.consider(*weapon, strike);
      }
    }
    if (aiming.best) return std::move(*aiming.best);
  }
  if (weapons->empty())
    return refused("", say("{} has no weapon within reach, and Muster has no odds for bare hands.", name));
  return refused("zone",
                 say("{} cannot make {} with {}.", name, zone ? "a " + fold(zones[*zone].name) : "an attack",
                     weapons->size() == 1 ? weapons->front()->name : "any weapon"));
}

Throw best_defence(const Fighter& defender, Throw attack, BlowTie tie) {
  Throw best;
  double lowest = 2;
  for (const Defence& defence : defender.defences) {
    const Throw thrown{half_of(defence.pool), defence.target_number};
    const double hit = defence.ready ? Margins(attack, thrown, tie).at_least(0) : lowest;
    if (hit >= lowest - same_chance) continue;
    lowest = hit;
    best = thrown;
  }
  return best;
}

std::vector<std::string> uncounted_in(const Aimed& blow) {
  std::vector<std::string> names = blow.weapon->uncounted;
  for (const Fighter* fighter : {blow.attacker, blow.defender}) {
    for (const std::string& talent : fighter->uncounted) {
      if (std::ranges::count(names, talent) == 0) names.push_back(talent);
    }
  }
  return names;
}

}  // namespace muster::swords
