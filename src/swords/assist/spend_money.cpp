// Weapons, with the proficiencies for them, then armour and gear.
#include "swords/assist/spending.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/stats.hpp"

namespace muster::swords {
namespace {

enum class Need { trained, learnable };

/// What the character can still pay for, carry and wear. It keeps its own count as things are bought.
class Shopper {
 public:
  explicit Shopper(Spending& spending)
      : spending_(spending), items_(spending.tables.items), covered_(spending.tables.hit_locations.size()) {
    const Build& build = spending.draft.build();
    const Stats stats = stats_of(build);
    money_ = build.budgets.money.left();
    strength_ = stats[attribute::strength];
    // Each whole multiple of Carry is a level of encumbrance.
    spare_weight_ =
        std::min(stats[derived::carry], limits::quantity) * weight_unit * (spending.role.encumbrance + 1) -
        load_of(build, stats).weight - 1;
    if (build.choices.race)
      best_armour_ = build.tables.casting->peoples[(*build.choices.race).index].best_armour;
    for (const Belonging& thing : belongings(build)) {
      if (thing.item) note(*thing.item, thing.carry);
    }
  }

  const std::vector<const Item*>& weapons() const { return weapons_; }

  void buy_one_of(const std::vector<Kit>& kits) {
    if (const Kit* kit = choose(kits, 2, [&](const Kit& offer) { return fits(offer, false); }))
      buy(*kit, false);
  }

  bool buy_weapon_of(const std::vector<Kit>& kits, Need need) {
    const Build& build = spending_.draft.build();
    const bool in_hand = weapons_.empty();
    const Kit* kit = choose(kits, 1, [&](const Kit& offer) {
      const Item& weapon = items_[offer.front()];
      return weapon.is_weapon() && fits(offer, in_hand) && !has_one_like(weapon) &&
             (need == Need::trained ? is_proficient(build, weapon) : worth_learning(weapon).has_value());
    });
    if (!kit) return false;
    learn_to_use(items_[kit->front()]);
    buy(*kit, in_hand);
    return true;
  }

  void learn_to_use(const Item& weapon) {
    if (is_proficient(spending_.draft.build(), weapon)) return;
    if (const auto id = worth_learning(weapon)) spending_.draft.change().proficiencies[id->index] = 1;
  }

 private:
  /// The dearest of the first `looks` that are `suitable`, in a random order.
  template <class Suitable>
  const Kit* choose(const std::vector<Kit>& kits, int looks, Suitable suitable) {
    const Kit* best = nullptr;
    for (const std::size_t at : spending_.shuffled(kits.size())) {
      if (!suitable(kits[at])) continue;
      if (!best || price_of(kits[at]) > price_of(*best)) best = &kits[at];
      if (--looks == 0) break;
    }
    return best;
  }

  /// Past the first, proficiencies get a third of the points at most: levels matter more.
  std::optional<Id<Proficiency>> worth_learning(const Item& weapon) {
    const Build& build = spending_.draft.build();
    const Training now = training_of(build.choices);
    if (build.school && now.proficiencies > 0 &&
        3 * training_cost(build, *build.school, {now.proficiencies + 1, now.levels + 1}) >
            build.budgets.proficiencies.total)
      return std::nullopt;
    for (const Id<Proficiency> id : weapon.proficiencies) {
      if (can_learn(build, id)) return id;
    }
    return std::nullopt;
  }

  bool has_one_like(const Item& weapon) const {
    return std::ranges::any_of(weapons_,
                               [&](const Item* own) { return own->proficiencies == weapon.proficiencies; });
  }

  Amount price_of(const Kit& kit) const {
    Amount price = 0;
    for (const Id<Item> id : kit) price += items_[id].price.value_or(Money{}).copper;
    return price;
  }

  Amount weight_of(const Kit& kit, bool in_hand) const {
    Amount weight = 0;
    for (std::size_t at = in_hand ? 1 : 0; at < kit.size(); ++at)
      weight += items_[kit[at]].weight.value_or(0);
    return weight;
  }

  bool suits(const Item& item) const {
    const auto doubles_up = [&](const Coverage& part) { return covered_[part.location.index] > 0; };
    return item.price && item.required_strength.value_or(0) <= strength_ && !contains(owned_, &item) &&
           item.armour_values.front() <= best_armour_ && std::ranges::none_of(item.coverage, doubles_up) &&
           (item.kind != ItemKind::shield || !has_shield_);
  }

  bool fits(const Kit& kit, bool in_hand) const {
    const Amount weight = weight_of(kit, in_hand);
    return price_of(kit) <= money_ && (weight == 0 || weight <= spare_weight_) &&
           spending_.draft.choices().inventory.size() + kit.size() <= limits::list_entries &&
           std::ranges::all_of(kit, [&](Id<Item> id) { return suits(items_[id]); });
  }

  void buy(const Kit& kit, bool in_hand) {
    money_ -= price_of(kit);
    spare_weight_ -= weight_of(kit, in_hand);
    for (const Id<Item>& id : kit) {
      Possession& bought = spending_.draft.change().inventory.emplace_back();
      bought.listed = {id};
      if (in_hand && &id == kit.data()) bought.carry = Carry::held;
      note(items_[id], Carry::worn);
    }
  }

  void note(const Item& item, Carry carry) {
    owned_.push_back(&item);
    if (item.is_weapon()) weapons_.push_back(&item);
    has_shield_ = has_shield_ || item.kind == ItemKind::shield;
    for (const Coverage& part : item.coverage) covered_[part.location.index] += carry == Carry::worn ? 1 : 0;
  }

  Spending& spending_;
  const Table<Item>& items_;
  Amount money_ = 0;
  Amount spare_weight_ = 0;
  Amount strength_ = 0;
  Amount best_armour_ = limits::quantity;
  bool has_shield_ = false;
  /// The pieces worn on each hit location.
  std::vector<Amount> covered_;
  std::vector<const Item*> owned_;
  std::vector<const Item*> weapons_;
};

/// From any role, since those come with their ammunition, and failing that from the whole catalogue.
bool buy_any_weapon(Shopper& shopper, const Tables& tables, Need need) {
  for (const Role& role : tables.casting->roles) {
    for (const std::vector<Kit>& kits : role.weapons) {
      if (shopper.buy_weapon_of(kits, need)) return true;
    }
  }
  std::vector<Kit> catalogue;
  for (const Item& item : tables.items) {
    if (item.kind == ItemKind::melee) catalogue.push_back({tables.items.id_of(item)});
  }
  return shopper.buy_weapon_of(catalogue, need);
}

}  // namespace

void buy_weapons(Spending& spending) {
  Shopper shopper(spending);
  for (const Item* weapon : shopper.weapons()) shopper.learn_to_use(*weapon);
  const std::vector<std::vector<Kit>>& groups = spending.role.weapons;
  if (shopper.weapons().empty() && training_of(spending.draft.choices()).proficiencies > 0 &&
      (groups.empty() || !shopper.buy_weapon_of(groups.front(), Need::trained)))
    buy_any_weapon(shopper, spending.tables, Need::trained);
  for (std::size_t at = shopper.weapons().size(); at < groups.size(); ++at) {
    if (!shopper.buy_weapon_of(groups[at], Need::trained)) shopper.buy_weapon_of(groups[at], Need::learnable);
  }
  if (shopper.weapons().empty()) buy_any_weapon(shopper, spending.tables, Need::learnable);
}

void buy_gear(Spending& spending) {
  Shopper shopper(spending);
  for (const std::vector<Kit>& kits : spending.role.gear) shopper.buy_one_of(kits);
}

}  // namespace muster::swords
