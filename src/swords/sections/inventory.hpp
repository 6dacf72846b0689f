#pragma once

#include "swords/sections/section.hpp"

namespace muster::swords {

/// An entry of the inventory with the catalogue's figures and the player's put together.
struct PossessionFigures {
  /// Null for an unknown id.
  const Item* item = nullptr;
  std::string_view name;
  Amount quantity = 0;
  std::optional<Money> price;
  std::optional<Amount> weight;
  Carry carry = Carry::carried;

  Money cost() const { return {price.value_or(Money{}).copper * quantity}; }
};

PossessionFigures figures_of(const Tables& tables, const Possession& possession);

/// The field for how many of one thing the character has, at a price that may be unknown.
NumberField purchase_field(const Build& build, FieldName field, std::string_view name, Amount quantity,
                           std::optional<Money> price);

/// The spec's TotalMoneyExpenditure and moneyLeft.
void tally_money(const Build& build, Budget& budget);
void check_inventory(const Build& build, Report& report);
void add_inventory_fields(const Build& build, Fields& fields);

/// The inventory without its empty entries.
std::vector<PossessionFigures> possessions_of(const Build& build);

bool is_proficient(const Build& build, const Item& weapon);

/// Why the rules do not allow a player's own item. Empty where they do, and for a listed one.
std::string own_item_refusal(const Rulebook& rules, const Possession& possession);

}  // namespace muster::swords
