// Weapons, with the proficiencies for them, then armour and gear.
#include "swords/assist/finish/sense.hpp"
#include "swords/assist/finish/shopper.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

/// What the role's weapons leave of the money, for a knife and a shirt.
constexpr Money kept_for_basics{copper_per_silver};
constexpr Money kept_for_a_shirt{2};
constexpr Amount most_bought_assets = 20;

class Armourer {
 public:
  explicit Armourer(Spending& spending) : spending_(spending), tables_(spending.tables), shopper_(spending) {}

  /// What the player chose comes first: a weapon gets its proficiency and its supplies.
  void ready_own_weapons() {
    for (const Item* weapon : std::vector(shopper_.weapons())) {
      learn_to_use(*weapon);
      shopper_.supply(*weapon);
    }
  }

  void arm_proficiencies() {
    for (std::size_t at = 0; at < tables_.proficiencies.size(); ++at) {
      const Id<Proficiency> id{at};
      const auto is_for_it = [&](const Item* weapon) { return contains(weapon->proficiencies, id); };
      if (spending_.draft.choices().proficiencies[at] == 0 || is_absurd(build(), id) ||
          std::ranges::any_of(shopper_.weapons(), is_for_it) || !is_used_with_a_weapon(tables_, id))
        continue;
      buy_any([&](const Item& weapon) { return is_for_it(&weapon); });
    }
  }

  void buy_for_the_role() {
    const std::vector<std::vector<Kit>>& groups = spending_.role.weapons;
    for (std::size_t at = shopper_.weapons().size(); at < groups.size(); ++at) {
      const auto is_new = [&](const Item& weapon) {
        return std::ranges::count(shopper_.weapons(), weapon.proficiencies, &Item::proficiencies) == 0;
      };
      const auto is_known = [&](const Item& weapon) {
        return is_new(weapon) && is_proficient(build(), weapon);
      };
      const auto is_wanted = [&](const Item& weapon) { return is_new(weapon) && is_worth_learning(weapon); };
      if (!buy_one_of(groups[at], is_known, kept_for_basics))
        buy_one_of(groups[at], is_wanted, kept_for_basics);
    }
  }

  /// Better a knife without the training than bare hands.
  void buy_a_melee_weapon() {
    if (shopper_.has_melee_weapon()) return;
    const auto is_melee = [](const Item& weapon) { return weapon.kind == ItemKind::melee; };
    if (buy_any([&](const Item& weapon) { return is_melee(weapon) && is_proficient(build(), weapon); }))
      return;
    if (buy_any([&](const Item& weapon) { return is_melee(weapon) && learnable(weapon); })) return;
    buy_any(is_melee);
  }

 private:
  const Build& build() { return spending_.draft.build(); }

  std::optional<Id<Proficiency>> learnable(const Item& weapon) {
    for (const Id<Proficiency> id : weapon.proficiencies) {
      if (can_learn(build(), id)) return id;
    }
    return std::nullopt;
  }

  /// Past the first melee weapon, proficiencies get a third of the points at most: levels matter more.
  bool is_worth_learning(const Item& weapon) {
    if (!learnable(weapon)) return false;
    if (shopper_.weapons().empty() || (weapon.kind == ItemKind::melee && !shopper_.has_melee_weapon()))
      return true;
    const Training now = training_of(build().choices);
    return shopper_.has_melee_weapon() &&
           3 * training_cost(build(), *build().school, {now.proficiencies + 1, now.levels + 1}) <=
               build().budgets.proficiencies.total;
  }

  void learn_to_use(const Item& weapon) {
    if (is_proficient(build(), weapon)) return;
    if (const auto id = learnable(weapon)) spending_.draft.change().proficiencies[id->index] = 1;
  }

  template <class Wanted>
  bool buy_one_of(const std::vector<Kit>& kits, const Wanted& wanted, Money kept = kept_for_a_shirt) {
    const Kit* kit = shopper_.choose(kits, 1, [&](const Kit& offer) {
      const Item& weapon = tables_.items[offer.front()];
      return weapon.is_weapon() && wanted(weapon) && shopper_.fits(offer, kept);
    });
    if (!kit) return false;
    learn_to_use(tables_.items[kit->front()]);
    shopper_.buy(*kit);
    return true;
  }

  /// From the role, then from any role, and failing that from the whole catalogue. Sidearms come first where
  /// the character is armed already.
  template <class Wanted>
  bool buy_any(const Wanted& wanted) {
    const auto buy_from = [&](const Role& role) {
      const auto buys = [&](const std::vector<Kit>& kits) { return buy_one_of(kits, wanted); };
      return shopper_.weapons().empty() ? std::any_of(role.weapons.begin(), role.weapons.end(), buys)
                                        : std::any_of(role.weapons.rbegin(), role.weapons.rend(), buys);
    };
    if (buy_from(spending_.role) || std::ranges::any_of(tables_.casting->roles, buy_from)) return true;
    std::vector<Kit> catalogue;
    for (const Item& item : tables_.items) {
      if (item.is_weapon()) catalogue.push_back({tables_.items.id_of(item)});
    }
    return buy_one_of(catalogue, wanted, {});
  }

  Spending& spending_;
  const Tables& tables_;
  Shopper shopper_;
};

}  // namespace

bool is_used_with_a_weapon(const Tables& tables, Id<Proficiency> proficiency) {
  return std::ranges::any_of(tables.items,
                             [&](const Item& item) { return contains(item.proficiencies, proficiency); });
}

void buy_weapons(Spending& spending) {
  Armourer armourer(spending);
  armourer.ready_own_weapons();
  armourer.arm_proficiencies();
  armourer.buy_for_the_role();
  armourer.buy_a_melee_weapon();
}

void arm_proficiencies(Spending& spending) { Armourer(spending).arm_proficiencies(); }

void buy_gear(Spending& spending) {
  Shopper shopper(spending);
  for (const std::vector<Kit>& kits : spending.role.gear) {
    if (const Kit* kit = shopper.choose(kits, 2, [&](const Kit& offer) { return shopper.fits(offer); }))
      shopper.buy(*kit);
  }
}

void buy_property(Spending& spending) {
  Amount left = spending.draft.build().budgets.money.left();
  const auto price = [&](const AssetSize& size) { return asset_price(spending.tables, size).copper; };
  for (Amount bought = 0; bought < most_bought_assets; ++bought) {
    const AssetSize* dearest = nullptr;
    for (const AssetSize& size : spending.tables.assets) {
      if (price(size) > (dearest ? price(*dearest) : 0) && price(size) < left) dearest = &size;
    }
    if (!dearest) return;
    left -= price(*dearest);
    add_asset(spending, *dearest).bought = true;
  }
}

}  // namespace muster::swords
