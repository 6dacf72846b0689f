#pragma once

#include "swords/rulebook/tables.hpp"

// The tables that only the book has, and that ship empty for its owner to fill.
namespace muster::swords {

/// The types of wound.
inline constexpr std::array<std::string_view, 8> harm_words{"cutting", "piercing", "bludgeoning", "unarmed",
                                                            "falling", "burn",     "electrical",  "cold"};

/// The prices for one of the report's fields, such as "attributes.str", or null. A row for that very field
/// wins over one for its whole group, then one for that very level, and then a later row over an earlier one.
const ArcPrice* arc_price_for(const Tables& tables, std::string_view field, Amount level);

/// The row for a wound, or null. One that names the location wins, then one that names the type.
const WoundEffect* wound_for(const Tables& tables, Id<HitLocation> location, std::string_view type,
                             Amount level);

}  // namespace muster::swords
