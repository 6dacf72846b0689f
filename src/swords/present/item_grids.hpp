#pragma once

#include <functional>
#include <span>

#include "core/document.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {

inline constexpr std::string_view weapon_key =
    "An attack reads target number (damage), where c is cutting, p piercing and b bludgeoning; a defence "
    "reads "
    "target number (guard).";

/// The things of one kind, with the numbers of that kind. The shop and the sheet add their own columns.
struct ItemGrid {
  std::vector<Column> extra_columns;
  std::function<std::vector<std::string>(const PossessionFigures&)> extra_cells;

  Grid of(const Tables& tables, ItemKind kind, std::span<const PossessionFigures> things) const;
};

}  // namespace muster::swords
