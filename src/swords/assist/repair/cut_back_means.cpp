// What goes when money, wealth points or the points of an added category are overspent.
#include "swords/assist/repair/losses.hpp"
#include "swords/assist/repair/repairing.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

/// How far a budget is overspent beyond what the approach puts up with.
Amount overspent(Draft& draft, const Approach& approach, Budget Budgets::* budget) {
  const Amount allowed =
      approach.tolerated ? std::min<Amount>(0, (approach.tolerated->budgets.*budget).left()) : 0;
  return allowed - (draft.build().budgets.*budget).left();
}

void drop_assets(Draft& draft, const Approach& approach, bool bought, Amount amount) {
  if (amount <= 0) return;
  std::vector<Asset>& assets = draft.change().assets;
  for (std::size_t at = assets.size(); at-- > 0 && amount > 0;) {
    if (!assets[at].size || assets[at].bought != bought) continue;
    const AssetSize& size = draft.tables.assets[*assets[at].size];
    if (approach.keeps(bought ? "bought_assets" : "assets", size.id)) continue;
    const Amount refund =
        asset_price(draft.tables, size).copper - (assets[at].liquidated ? size.value.copper : 0);
    amount -= bought ? refund : size.wealth_points;
    assets.erase(assets.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

void liquidate(Draft& draft, Amount copper) {
  for (Asset& asset : draft.change().assets) {
    if (copper <= 0 || asset.liquidated || asset.bought || !asset.size) continue;
    asset.liquidated = true;
    copper -= draft.tables.assets[*asset.size].value.copper;
  }
}

/// The dearest entries go, until one is enough to pay the rest. Of those, the one that refunds least goes.
void return_gear(Draft& draft, const Approach& approach, Amount copper) {
  if (copper <= 0) return;
  struct Offer {
    Amount cost = 0;
    std::size_t entry = 0;
    Amount price = 0;

    auto operator<=>(const Offer&) const = default;
  };
  std::vector<Offer> offers;
  const std::vector<Possession>& inventory = draft.choices().inventory;
  for (std::size_t at = 0; at < inventory.size(); ++at) {
    const PossessionFigures thing = figures_of(draft.tables, inventory[at]);
    if (thing.cost().copper > 0 &&
        !approach.keeps("inventory", inventory[at].listed ? thing.item->id : thing.item->name))
      offers.push_back({thing.cost().copper, at, thing.price.value_or(Money{}).copper});
  }
  std::ranges::sort(offers);
  std::vector<Returned> returned;
  for (; !offers.empty() && offers.back().cost < copper; offers.pop_back()) {
    returned.push_back({offers.back().entry, inventory[offers.back().entry].quantity});
    copper -= offers.back().cost;
  }
  std::erase_if(offers, [&](const Offer& offer) { return offer.cost < copper; });
  if (!offers.empty()) {
    const Offer last = std::ranges::min(
        offers, {}, [&](const Offer& offer) { return offer.price * ceil_div(copper, offer.price); });
    returned.push_back({last.entry, ceil_div(copper, last.price)});
  }
  return_items(draft, returned);
}

void cut_back_arts(Draft& draft, const Approach& approach) {
  for (std::size_t at = draft.tables.arts.size(); at-- > 0;) {
    const Art& art = draft.tables.arts[{at}];
    if (draft.choices().arts[at] == 0 || approach.keeps("arts", art.id)) continue;
    const Amount level = std::min(draft.choices().arts[at], art_field(draft.build(), art).max);
    draft.change().arts[at] = level;
  }
}

}  // namespace

void return_items(Draft& draft, const std::vector<Returned>& returned) {
  std::vector<Possession>& inventory = draft.change().inventory;
  std::vector<bool> gone(inventory.size());
  for (const auto& [entry, count] : returned) {
    inventory[entry].quantity -= count;
    gone[entry] = inventory[entry].quantity == 0 && !has_own_words(inventory[entry]);
  }
  std::vector<Possession> kept;
  for (std::size_t at = 0; at < inventory.size(); ++at) {
    if (!gone[at]) kept.push_back(std::move(inventory[at]));
  }
  inventory = std::move(kept);
}

void cut_back_the_rest(Draft& draft, const Approach& approach) {
  const auto copper = [&] { return overspent(draft, approach, &Budgets::money); };
  cut_back_arts(draft, approach);
  drop_assets(draft, approach, false, overspent(draft, approach, &Budgets::wealth_points));
  if (copper() <= 0) return;
  if (approach.other_way) liquidate(draft, copper());
  // Where the fee alone is too much, no gear needs to go for it.
  const Build& build = draft.build();
  if (build.school && build.school->fee.copper > build.budgets.money.total) leave_school(draft, approach);
  drop_assets(draft, approach, true, copper());
  return_gear(draft, approach, copper());
  if (copper() > 0) leave_school(draft, approach);
}

}  // namespace muster::swords
