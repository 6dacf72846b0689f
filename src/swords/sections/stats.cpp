#include "swords/sections/stats.hpp"

#include "core/text.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

void add_modifiers(Stats& stats, const Modifiers& modifiers) {
  for (const auto& [id, amount] : modifiers.attributes) stats.attributes[id.index] += amount;
  for (const auto& [id, amount] : modifiers.derived) stats.derived[id.index] += amount;
}

void add_formulas(Stats& stats, const Build& build) {
  using namespace attribute;
  // `stats` holds the modifiers so far.
  const auto add = [&](Id<Derived> id, Amount value) {
    stats.derived[id.index] = std::max<Amount>(0, value + stats[id]);
  };
  add(derived::adroitness, (stats[agility] + stats[wit]) / 2);
  add(derived::mobility, (stats[strength] + stats[agility] + stats[endurance]) / 2);
  add(derived::carry, stats[strength] + stats[endurance]);
  add(derived::charisma, (stats[willpower] + stats[wit] + stats[perception]) / 2);
  add(derived::toughness, build.tables.numbers.toughness);
  add(derived::damage_bonus, stats[strength] / 2);
  add(derived::grit, stats[willpower] / 2);
  const Amount level = build.school ? build.choices.school_level : 0;
  add(derived::combat_pool,
      stats[derived::adroitness] + (level > 0 ? level + build.tables.school_levels.pool_bonus : 0));
}

Amount carried_weight(const Belonging& thing) {
  if (!thing.item || thing.carry == Carry::stored || thing.quantity == 0) return 0;
  const Amount in_hand = thing.item->is_weapon() && thing.carry == Carry::held ? 1 : 0;
  return thing.weight.value_or(0) * (thing.quantity - in_hand);
}

}  // namespace

Stats stats_of(const Build& build) {
  Stats stats{.attributes = build.choices.attributes};
  if (build.race) add_modifiers(stats, build.race->modifiers);
  if (build.school) add_modifiers(stats, build.school->modifiers);
  for (const Holding& holding : build.holdings) {
    const Perk& perk = *holding.perk;
    if (perk.modifiers.empty() || holding.instances.empty()) continue;
    if (!perk.counted()) add_modifiers(stats, at_level(perk.modifiers, holding.rank()));
    if (!perk.counted()) continue;
    for (const Holding::Instance& instance : holding.instances)
      add_modifiers(stats, at_level(perk.modifiers, instance.rank));
  }
  for (Amount& attribute : stats.attributes) attribute = std::max<Amount>(0, attribute);
  add_formulas(stats, build);
  return stats;
}

Load load_of(const Build& build, const Stats& stats) {
  Load load;
  for (const Possession& possession : build.choices.inventory)
    load.weight += carried_weight(belonging(build.tables, possession));
  const auto heaviest = static_cast<Amount>(build.tables.encumbrance.size()) - 1;
  // With no Carry at all, the lightest load is too much.
  load.level = std::min(heaviest, load.weight / std::max<Amount>(1, stats[derived::carry] * weight_unit));
  const Encumbrance& encumbrance =
      build.tables.encumbrance[Id<Encumbrance>{static_cast<std::size_t>(load.level)}];
  load.encumbrance = &encumbrance;
  if (encumbrance.immobile) return load;
  load.combat_pool = std::max<Amount>(0, stats[derived::combat_pool] + encumbrance.combat_pool);
  load.mobility = std::max<Amount>(0, stats[derived::mobility] + encumbrance.mobility);
  return load;
}

std::vector<Protection> armour_of(const Build& build) {
  std::vector<Protection> body;
  for (const HitLocation& location : build.tables.hit_locations) body.push_back({&location});
  for (const Possession& possession : build.choices.inventory) {
    const Belonging piece = belonging(build.tables, possession);
    if (!piece.item || piece.carry != Carry::worn || piece.quantity == 0) continue;
    for (const Coverage& coverage : piece.item->coverage) {
      Protection& protection = body[coverage.location.index];
      std::ranges::transform(protection.values, piece.item->armour_values, protection.values.begin(),
                             std::ranges::max);
      protection.pieces.push_back(coverage.flags.empty()
                                      ? std::string(piece.name)
                                      : say("{} ({})", piece.name, fold(title_of(join(coverage.flags)))));
    }
  }
  return body;
}

}  // namespace muster::swords
