#pragma once

#include "swords/assist/finish/spending.hpp"

namespace muster::swords {

/// What the character can still pay for, carry and wear. It keeps its own count as things are bought.
class Shopper {
 public:
  explicit Shopper(Spending& spending);

  const std::vector<const Item*>& weapons() const { return weapons_; }
  bool has_melee_weapon() const;

  /// Whether the kit, and all that its weapon needs, can be paid for with `kept` to spare, carried and used.
  bool fits(const Kit& kit, Money kept = {}) const;

  /// The dearest of the first `looks` that are `suitable`, in a random order.
  template <class Suitable>
  const Kit* choose(const std::vector<Kit>& kits, int looks, Suitable suitable) const {
    const Kit* best = nullptr;
    for (const std::size_t at : spending_.shuffled(kits.size())) {
      if (!suitable(kits[at])) continue;
      if (!best || price_of(kits[at]) > price_of(*best)) best = &kits[at];
      if (--looks == 0) break;
    }
    return best;
  }

  /// With all that its weapon needs. The first weapon is taken in hand.
  void buy(const Kit& kit);

  /// Buys what a weapon of the player's lacks, as far as the money goes.
  void supply(const Item& weapon);

 private:
  Kit with_supplies(Kit kit, const Item& weapon, Amount money) const;
  Amount price_of(const Kit& kit) const;
  Amount weight_of(const Kit& kit) const;
  bool goes_in_hand(const Kit& kit) const { return weapons_.empty() && items_[kit.front()].is_weapon(); }
  bool suits(const Item& item) const;
  bool has_hands_for(const Kit& kit) const;
  void take(const Kit& kit);
  void note(const Item& item, Carry carry);

  Spending& spending_;
  const Table<Item>& items_;
  Amount money_ = 0;
  Amount spare_weight_ = 0;
  Amount strength_ = 0;
  Amount best_armour_ = limits::quantity;
  bool one_handed_ = false;
  bool has_shield_ = false;
  /// The pieces worn on each hit location.
  std::vector<Amount> covered_;
  std::vector<const Item*> owned_;
  std::vector<const Item*> weapons_;
};

}  // namespace muster::swords
