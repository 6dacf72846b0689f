#pragma once

#include "arena/files/attribute_table.hpp"
#include "core/document.hpp"

namespace muster::arena {

/// The parts of the program's attribute table, as `muster list` names them.
inline constexpr std::array<std::string_view, 3> install_table_names{"race_attributes", "guards", "monsters"};

/// A member for each of those, whose rows have `name`, `attributes` as the game shows them, and `stored`.
Json install_tables_json(const AttributeTable& table, const Rulebook& rules);

/// One of them, under its title.
Section install_listing(std::string_view name, const AttributeTable& table, const Rulebook& rules);

}  // namespace muster::arena
