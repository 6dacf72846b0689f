#include "core/text.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

constexpr Amount both_hands = 2;

/// The sources do not say what a missile weapon needs, so it gets the benefit of the doubt.
Amount hands_for(const Item& item, bool in_one_hand) {
  return in_one_hand && item.one_handed ? 1 : item.hands.value_or(1);
}

bool is_held(const PossessionFigures& thing) {
  return thing.item && thing.quantity > 0 && thing.carry == Carry::held;
}

/// Whether everything fits once each weapon that can be is taken in one hand, as a spear is beside a shield.
bool fits_in_hand(const Build& build) {
  Amount hands = 0;
  for (const Possession& possession : build.choices.inventory) {
    if (possession.carry != Carry::held) continue;
    if (const PossessionFigures thing = figures_of(build.tables, possession); is_held(thing))
      hands += hands_for(*thing.item, true);
  }
  return hands <= both_hands;
}

std::string weight_words(Amount weight) { return decimal_text(static_cast<double>(weight) / weight_unit); }

}  // namespace

Burden burden_of(const Build& build) {
  Burden burden;
  const bool all_fit = fits_in_hand(build);
  Amount free_hands = both_hands;
  for (const Possession& possession : build.choices.inventory) {
    const PossessionFigures thing = figures_of(build.tables, possession);
    if (!thing.item || thing.carry == Carry::stored) continue;
    if (thing.item->carries) {
      burden.capacity += *thing.item->carries * thing.quantity;
      continue;
    }
    Amount weighing = thing.quantity;
    if (is_held(thing)) {
      const Amount hands = hands_for(*thing.item, all_fit || possession.one_handed);
      if (hands > free_hands) {
        burden.unowned.push_back(thing.name);
      } else {
        free_hands -= hands;
        if (thing.item->is_weapon()) --weighing;
      }
    }
    (thing.carry == Carry::loaded ? burden.loaded : burden.weight) += thing.weight.value_or(0) * weighing;
  }
  burden.weight += std::max<Amount>(0, burden.loaded - burden.capacity);
  return burden;
}

Load load_of(const Build& build, const Stats& stats) {
  return load_under(build.tables, stats, burden_of(build));
}

Amount most_weight(const Load& load) {
  return std::max(load.weight, std::max<Amount>(1, load.carry * weight_unit) * (load.level + 1) - 1);
}

Load load_under(const Tables& tables, const Stats& stats, Burden burden) {
  Load load{std::move(burden), stats.carry_against_load};
  const auto heaviest = static_cast<Amount>(tables.encumbrance.size()) - 1;
  // With no Carry at all, the lightest load is too much.
  load.level = std::min(heaviest, load.weight / std::max<Amount>(1, load.carry * weight_unit));
  const Encumbrance& encumbrance = tables.encumbrance[Id<Encumbrance>{static_cast<std::size_t>(load.level)}];
  load.encumbrance = &encumbrance;
  if (encumbrance.immobile) return load;
  load.combat_pool = std::max<Amount>(0, stats[derived::combat_pool] + encumbrance.combat_pool);
  load.mobility = std::max<Amount>(0, stats[derived::mobility] + encumbrance.mobility);
  return load;
}

void check_burden(const Build& build, Report& report) {
  const Burden burden = burden_of(build);
  if (!burden.unowned.empty()) {
    const std::vector<std::string> names(burden.unowned.begin(), burden.unowned.end());
    report.warning("inventory", "too_many_held", "inventory",
                   say("You have no hand left for {}, so {} as carried.", either(names),
                       names.size() == 1 ? "it weighs" : "they weigh"));
  }
  if (burden.loaded <= burden.capacity) return;
  report.warning("inventory", "overloaded_mounts", "inventory",
                 burden.capacity == 0
                     ? "You have no mount or cart with you, so you carry what is meant for one."
                     : say("Your mounts and carts take a weight of {}, and are given {}. You carry the rest.",
                           weight_words(burden.capacity), weight_words(burden.loaded)));
}

}  // namespace muster::swords
