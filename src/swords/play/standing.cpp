#include "swords/play/standing.hpp"

#include "core/text.hpp"

namespace muster::swords {
namespace {

void add_wounds(Standing& standing, const std::vector<Wound>& wounds) {
  for (const Wound& wound : wounds) {
    if (wound.harm.pain == total_harm)
      standing.pain_is_total = true;
    else
      standing.total_pain += wound.treated ? wound.harm.pain / 2 : wound.harm.pain;
    if (wound.bleeds()) standing.total_bleed += wound.harm.bleed;
  }
  standing.felt_pain = std::max<Amount>(0, standing.total_pain - standing.grit);
}

Amount endurance_at_rest(const Effects& effects, const Stats& stats) {
  Amount endurance = stats[attribute::endurance];
  for (const Adjustment& adjustment : effects) {
    if (adjustment.effect && adjustment.effect->at_rest &&
        adjustment.on == Effect::Target(attribute::endurance))
      endurance += adjustment.add;
  }
  return std::max<Amount>(0, endurance);
}

void add_fatigue(Standing& standing, const Build& build, Amount fatigue) {
  const CombatTables& combat = *build.tables.combat;
  const Amount health = std::max<Amount>(0, standing.health);
  standing.fatigue = &*combat.fatigue_levels.begin();
  for (const FatigueLevel& level : combat.fatigue_levels) {
    if (&level == standing.fatigue) continue;
    if (fatigue < health + level.past_health) {
      standing.next_fatigue = health + level.past_health;
      break;
    }
    standing.fatigue = &level;
    ++standing.fatigue_level;
  }
}

}  // namespace

Amount pool_before_pain(const Standing& standing, bool prone, Amount full) {
  const Encumbrance& load = *standing.load.encumbrance;
  if (load.immobile) return 0;
  return std::max<Amount>(0, (prone ? full / 2 : full) + load.combat_pool + standing.fatigue->combat_pool);
}

Amount pool_after_pain(const Standing& standing, Amount pool) {
  return standing.pain_is_total ? 0 : std::max<Amount>(0, pool - standing.felt_pain);
}

std::vector<PoolLoss> pool_losses(const Standing& standing, bool prone) {
  std::vector<PoolLoss> losses;
  const auto add = [&](const std::string& text, Amount by) {
    if (by != 0) losses.push_back({text, by});
  };
  const Amount full = standing.stats[derived::combat_pool];
  const Encumbrance& load = *standing.load.encumbrance;
  if (load.immobile) {
    add(load.name, -full);
    return losses;
  }
  if (prone) add("Prone", full / 2 - full);
  add(say("{} load", load.name), load.combat_pool);
  add(standing.fatigue->name, standing.fatigue->combat_pool);
  if (standing.pain_is_total)
    add("Total pain", -standing.cp);
  else if (standing.felt_pain > 0)
    add(say("Pain {} less Grit {}", standing.total_pain, standing.grit), -standing.felt_pain);
  return losses;
}

Standing standing_of(const Play& play) { return standing_of(play, Effects(play.now())); }

Standing standing_of(const Play& play, const Effects& effects) {
  const Build& build = play.now();
  const Condition& condition = play.condition;
  Standing standing{.stats = stats_of(build, effects)};
  const Stats& stats = standing.stats;
  standing.load = load_of(build, stats);
  const Encumbrance& load = *standing.load.encumbrance;
  standing.grit = std::max<Amount>(0, stats[derived::grit] + condition.extra_grit);
  standing.health = stats[attribute::health] - condition.health_lost;
  add_wounds(standing, condition.wounds);
  add_fatigue(standing, build, condition.fatigue);
  standing.rest = endurance_at_rest(effects, stats) * load.rest_percent / 100;
  standing.mob =
      load.immobile
          ? 0
          : std::max<Amount>(0, stats[derived::mobility] + load.mobility + standing.fatigue->mobility);
  standing.cp = pool_before_pain(standing, condition.prone, stats[derived::combat_pool]);
  standing.cp_after_pain = pool_after_pain(standing, standing.cp);
  standing.skill_penalty = load.skill_penalty + standing.fatigue->skill_penalty;
  return standing;
}

}  // namespace muster::swords
