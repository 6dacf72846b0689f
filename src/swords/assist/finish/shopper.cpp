#include "swords/assist/finish/shopper.hpp"

#include <utility>

#include "swords/assist/finish/sense.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

/// The heaviest level that the role puts up with, and that leaves the character able to move.
Amount bearable_encumbrance(const Spending& spending, const Stats& stats) {
  const Table<Encumbrance>& levels = spending.tables.encumbrance;
  std::size_t level = 0;
  while (std::cmp_less(level, spending.role.encumbrance) && level + 1 < levels.size() &&
         stats[derived::mobility] + levels[{level + 1}].mobility >= least_mobility)
    ++level;
  return static_cast<Amount>(level);
}

}  // namespace

Shopper::Shopper(Spending& spending)
    : spending_(spending), items_(spending.tables.items), covered_(spending.tables.hit_locations.size()) {
  const Build& build = spending.draft.build();
  const Stats stats = stats_of(build);
  money_ = build.budgets.money.left();
  strength_ = stats[attribute::strength];
  one_handed_ = is_one_handed(build);
  // Each whole multiple of Carry is a level of encumbrance.
  const Amount carry = std::min(stats.carry_against_load, limits::quantity) * weight_unit;
  spare_weight_ = carry * (bearable_encumbrance(spending, stats) + 1) - load_of(build, stats).weight - 1;
  if (build.choices.race)
    best_armour_ = build.tables.casting->peoples[(*build.choices.race).index].best_armour;
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (thing.item) note(*thing.item, thing.carry);
  }
}

bool Shopper::has_melee_weapon() const {
  return std::ranges::count(weapons_, ItemKind::melee, &Item::kind) > 0;
}

bool Shopper::fits(const Kit& kit, Money kept) const {
  if (!has_hands_for(kit) || !std::ranges::all_of(kit, [&](Id<Item> id) { return suits(items_[id]); }))
    return false;
  const Item& first = items_[kit.front()];
  const auto is_within_means = [&](const Kit& whole) {
    const Amount weight = weight_of(whole);
    return price_of(whole) + kept.copper <= money_ && (weight == 0 || weight <= spare_weight_) &&
           spending_.draft.choices().inventory.size() + whole.size() <= limits::list_entries;
  };
  return first.kind == ItemKind::missile ? is_within_means(with_supplies(kit, first, price_limit.copper))
                                         : is_within_means(kit);
}

void Shopper::buy(const Kit& kit) { take(with_supplies(kit, items_[kit.front()], money_)); }

void Shopper::supply(const Item& weapon) {
  const Kit lacking = with_supplies({}, weapon, money_);
  if (!lacking.empty() && spending_.draft.choices().inventory.size() + lacking.size() <= limits::list_entries)
    take(lacking);
}

/// Adds the first that the money pays for of each group that neither the kit nor the character has.
Kit Shopper::with_supplies(Kit kit, const Item& weapon, Amount money) const {
  for (const std::vector<Id<Item>>* group : supplies_for(spending_.tables, weapon)) {
    const auto is_had = [&](Id<Item> id) { return contains(kit, id) || contains(owned_, &items_[id]); };
    if (std::ranges::any_of(*group, is_had)) continue;
    const auto affordable = std::ranges::find_if(*group, [&](Id<Item> id) {
      return items_[id].price && price_of(kit) + items_[id].price->copper <= money;
    });
    if (affordable != group->end()) kit.push_back(*affordable);
  }
  return kit;
}

Amount Shopper::price_of(const Kit& kit) const {
  Amount price = 0;
  for (const Id<Item> id : kit) price += items_[id].price.value_or(Money{}).copper;
  return price;
}

Amount Shopper::weight_of(const Kit& kit) const {
  Amount weight = 0;
  for (std::size_t at = goes_in_hand(kit) ? 1 : 0; at < kit.size(); ++at)
    weight += items_[kit[at]].weight.value_or(0);
  return weight;
}

bool Shopper::suits(const Item& item) const {
  const auto doubles_up = [&](const Coverage& part) { return covered_[part.location.index] > 0; };
  return item.price && item.required_strength.value_or(0) <= strength_ && !contains(owned_, &item) &&
         item.armour_values.front() <= best_armour_ && std::ranges::none_of(item.coverage, doubles_up) &&
         (item.kind != ItemKind::shield || !has_shield_);
}

bool Shopper::has_hands_for(const Kit& kit) const {
  return !one_handed_ || std::ranges::none_of(kit, [&](Id<Item> id) {
    const Item& item = items_[id];
    // What is loaded takes a second hand.
    const bool is_loaded = item.kind == ItemKind::missile && !supplies_for(spending_.tables, item).empty();
    return item.hands.value_or(1) > 1 || item.kind == ItemKind::shield || is_loaded;
  });
}

void Shopper::take(const Kit& kit) {
  const bool in_hand = goes_in_hand(kit);
  money_ -= price_of(kit);
  spare_weight_ -= weight_of(kit);
  std::vector<Possession>& inventory = spending_.draft.change().inventory;
  for (std::size_t at = 0; at < kit.size(); ++at) {
    if (at > 0 && kit[at] == kit[at - 1]) {
      ++inventory.back().quantity;
      continue;
    }
    Possession& bought = inventory.emplace_back();
    bought.listed = {kit[at]};
    if (in_hand && at == 0) bought.carry = Carry::held;
    note(items_[kit[at]], Carry::worn);
  }
}

void Shopper::note(const Item& item, Carry carry) {
  owned_.push_back(&item);
  if (item.is_weapon()) weapons_.push_back(&item);
  has_shield_ = has_shield_ || item.kind == ItemKind::shield;
  for (const Coverage& part : item.coverage) covered_[part.location.index] += carry == Carry::worn ? 1 : 0;
}

}  // namespace muster::swords
