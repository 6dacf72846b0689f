#include "swords/sections/stats.hpp"

#include "core/text.hpp"

namespace muster::swords {
namespace {

struct Term {
  std::string_view words;
  Amount amount = 0;
};

/// A derived value before anything adjusts it. Without its "=", the amount would read as the last
/// attribute's. The combat pool needs Adroitness to be in `stats` already.
Term formula(const Build& build, const Stats& stats, Id<Derived> id) {
  using namespace attribute;
  switch (id.index) {
    case derived::adroitness.index:
      return {"half of Agility + Wit =", (stats[agility] + stats[wit]) / 2};
    case derived::mobility.index:
      return {"half of Strength + Agility + Endurance =",
              (stats[strength] + stats[agility] + stats[endurance]) / 2};
    case derived::carry.index:
      return {"Strength + Endurance =", stats[strength] + stats[endurance]};
    case derived::charisma.index:
      return {"half of Willpower + Wit + Perception =",
              (stats[willpower] + stats[wit] + stats[perception]) / 2};
    case derived::toughness.index:
      return {"the usual", build.tables.numbers.toughness};
    case derived::damage_bonus.index:
      return {"half of Strength =", stats[strength] / 2};
    case derived::grit.index:
      return {"half of Willpower =", stats[willpower] / 2};
    case derived::combat_pool.index:
      return {"Adroitness", stats[derived::adroitness]};
    default:
      return {};
  }
}

/// What a school adds to the combat pool.
std::array<Term, 2> schooling(const Build& build, Id<Derived> id) {
  const Amount level = build.school && id == derived::combat_pool ? build.choices.school_level : 0;
  return {{{"school level", level}, {"training", level > 0 ? build.tables.school_levels.pool_bonus : 0}}};
}

/// What percentages do to a formula's value. Only the lowest counts, so two crippled legs halve Mobility
/// once.
Term scaling(const Effects& effects, Id<Derived> id, Amount value) {
  const Adjustment* lowest = nullptr;
  for (const Adjustment& adjustment : effects) {
    if (adjustment.percent != 100 && adjustment.on == Effect::Target(id) && adjustment.counts() &&
        (!lowest || adjustment.percent < lowest->percent))
      lowest = &adjustment;
  }
  return lowest ? Term{lowest->source, value * lowest->percent / 100 - value} : Term{};
}

/// The first term, then those of the others and of the adjustments that are not 0.
std::string terms_text(std::vector<Term> terms, const Effects& effects, Effect::Target on, Amount total) {
  for (const Adjustment& adjustment : effects) {
    if (adjustment.on == on && adjustment.counts()) terms.push_back({adjustment.source, adjustment.add});
  }
  std::vector<std::string> parts;
  Amount sum = 0;
  for (const Term& term : terms) {
    sum += term.amount;
    if (term.amount != 0 || (&term == terms.data() && !term.words.empty()))
      parts.push_back(say("{} {}", term.words, term.amount));
  }
  if (sum < total) parts.emplace_back("but never below 0");
  return join(parts);
}

}  // namespace

Stats stats_of(const Build& build) { return stats_of(build, Effects(build)); }

Stats stats_of(const Build& build, const Effects& effects) {
  Stats stats{.attributes = build.choices.attributes};
  for (const Adjustment& adjustment : effects) {
    if (!adjustment.counts()) continue;
    if (const auto* id = std::get_if<Id<Attribute>>(&adjustment.on))
      stats.attributes[id->index] += adjustment.add;
    if (const auto* id = std::get_if<Id<Derived>>(&adjustment.on)) stats.derived[id->index] += adjustment.add;
  }
  for (Amount& attribute : stats.attributes) attribute = std::max<Amount>(0, attribute);
  for (Id<Derived> id; derived::has_formula(id); ++id.index) {
    const Amount base = formula(build, stats, id).amount;
    Amount value = base + scaling(effects, id, base).amount + stats[id];
    for (const Term& term : schooling(build, id)) value += term.amount;
    stats.derived[id.index] = std::max<Amount>(0, value);
  }
  stats.carry_against_load = std::max<Amount>(0, stats[derived::carry] + effects.bonus(Figure::load));
  return stats;
}

std::string sum_text(const Build& build, Id<Derived> id) {
  const Effects effects(build);
  return sum_text(build, effects, stats_of(build, effects), id);
}

std::string sum_text(const Build& build, const Effects& effects, const Stats& stats, Id<Derived> id) {
  const Term base = formula(build, stats, id);
  const auto [level, training] = schooling(build, id);
  return terms_text({base, scaling(effects, id, base.amount), level, training}, effects, id, stats[id]);
}

std::string sum_text(const Build& build, const Effects& effects, Id<Attribute> id) {
  const Amount own = build.choices.attributes[id.index];
  const Amount bonus = effects.bonus(id);
  return bonus == 0 ? "" : terms_text({{"bought", own}}, effects, id, std::max<Amount>(0, own + bonus));
}

std::string carry_sum_text(const Effects& effects, const Stats& stats) {
  if (stats.carry_against_load == stats[derived::carry]) return "";
  return terms_text({{"Carry", stats[derived::carry]}}, effects, Figure::load, stats.carry_against_load);
}

}  // namespace muster::swords
