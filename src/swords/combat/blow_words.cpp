#include "swords/combat/blow_words.hpp"

#include <cmath>

#include "core/text.hpp"

namespace muster::swords {
namespace {

std::string throw_text(Throw thrown) {
  return say("{} {} at TN {}", thrown.dice, thrown.dice == 1 ? "die" : "dice", thrown.target_number);
}

std::string_view type_name(const Strike& strike) {
  return damage_type_names[static_cast<std::size_t>(strike.damage.type)];
}

}  // namespace

std::string percent_text(double chance) {
  constexpr double rounding = 1e-13;
  const auto percent = static_cast<Amount>(std::lround(chance * 100));
  if (percent == 0 && chance > rounding) return "under 1%";
  return percent == 100 && chance < 1 - rounding ? "over 99%" : say("{}%", percent);
}

std::string fine_percent_text(double chance) {
  const double percent = std::round(chance * 1000) / 10;
  if (percent == 0 && chance > 0) return "under 0.1%";
  return percent == 100 ? "over 99.9%" : decimal_text(percent) + '%';
}

std::string attack_text(const Aimed& blow) {
  const std::string zone = fold(blow.terms.zone->name);
  const Strike& strike = blow.terms.strike;
  const std::size_t target = zone.find(" to ");
  if (target == std::string::npos || (strike.delivery != Delivery::missile && !strike.is_bash))
    return say("{}, {}", blow.weapon->name, zone);
  return say("{}, {} at {}", blow.weapon->name, fold(strike.name), zone.substr(target + 4));
}

std::string dice_text(const Aimed& blow) {
  const Defence& defence = *blow.defence;
  const std::string attack = throw_text(blow.terms.attack());
  if (blow.terms.defence.dice == 0) return attack + " against no defence";
  return say("{} against a {}{}, {}", attack, fold(defence.kind),
             defence.kind == defence.name ? "" : " with " + defence.name, throw_text(blow.terms.defence));
}

std::string damage_text(const Strike& strike) {
  return say("{} {}{}", strike.damage.amount, type_name(strike),
             strike.ap > 0 ? say(" with AP {}", strike.ap) : "");
}

std::string landing_text(const Aimed& blow, const Struck& struck) {
  return place_text(*blow.defender->tables, {.location = {struck.location}, .side = struck.side});
}

std::string outcome_text(const Struck& struck) {
  return !struck.hits ? "a miss" : struck.level == 0 ? "no wound" : say("a level {} wound", struck.level);
}

std::string sum_text(const Aimed& blow, const Struck& struck) {
  const std::string bonus = say("{} − {}", struck.successes, struck.defence_successes);
  if (!struck.hits) return say("{}: {}", bonus, outcome_text(struck));
  const Amount damage = blow.terms.strike.damage.amount;
  return say("{} successes {} {} damage − {} armour − {} Toughness: ", bonus, damage < 0 ? "−" : "+",
             std::abs(damage), struck.armour, blow.defender->toughness) +
         outcome_text(struck);
}

std::vector<std::string> assumptions_of(const Options& options) {
  constexpr std::array<std::string_view, 3> piercing{"counts only where a Hard piece covers the location",
                                                     "counts against any armour", "does not count"};
  return {options.blow_tie == BlowTie::misses ? "A tie misses." : "A tie hits, if the attack has a success.",
          options.damage_per_wound_level == 1
              ? "The level of a wound is the net damage, up to 5."
              : say("Each {} net damage, or part of it, is a level of a wound, up to 5.",
                    options.damage_per_wound_level),
          say("In melee, AP {}.", piercing[static_cast<std::size_t>(options.melee_ap)])};
}

Json blow_json(const Aimed& blow) {
  const BlowTerms& terms = blow.terms;
  return Json()
      .add("hit", blow.odds.hit)
      .add("wound", blow.odds.wound)
      .add("levels", json_list(blow.odds.levels, std::identity()))
      .add("weapon", blow.weapon->name)
      .add("zone", terms.zone->id)
      .add("dice", terms.dice)
      .add("tn", terms.strike.target_number)
      .add("damage", terms.strike.damage.amount)
      .add("type", type_name(terms.strike))
      .add("ap", terms.strike.ap)
      .add("defence", blow.defence->name)
      .add("defence_dice", terms.defence.dice)
      .add("defence_tn", terms.defence.target_number)
      .add("toughness", blow.defender->toughness)
      .add("text", Json()
                       .add("attack", attack_text(blow))
                       .add("dice", dice_text(blow))
                       .add("damage", damage_text(terms.strike))
                       .add("hit", percent_text(blow.odds.hit))
                       .add("wound", percent_text(blow.odds.wound))
                       .add("levels", json_list(blow.odds.levels, percent_text)))
      .add("not_counted", uncounted_in(blow))
      .add("assumptions", assumptions_of(blow.attacker->options));
}

Json struck_json(const Aimed& blow, const Struck& struck) {
  Json json = Json()
                  .add("rolled", json_list(struck.rolled, std::identity()))
                  .add("defence_rolled", json_list(struck.defence_rolled, std::identity()))
                  .add("successes", struck.successes)
                  .add("defence_successes", struck.defence_successes)
                  .add("level", struck.level)
                  .add("sum", sum_text(blow, struck));
  if (!struck.hits) return json;
  Json hit = Json()
                 .add("die", struck.die)
                 .add("location", blow.defender->tables->hit_locations[struck.location].id)
                 .add("place", landing_text(blow, struck))
                 .add("armour", struck.armour);
  if (struck.side) hit.add("side", body_side_names[static_cast<std::size_t>(*struck.side)]);
  return std::move(json).add("hit", std::move(hit));
}

}  // namespace muster::swords
