#pragma once

#include "swords/rulebook/links.hpp"

namespace muster::swords {

/// Reads everything but the id and name. The catalogue and a player's own items have the same keys.
void read_item(Item& item, Reader& entry, const Tables& tables, const Links& links);

/// The catalogue's row that has the very name and numbers of a player's own item, as it has once a GM adopts
/// it. `keys` are those of the entry in the character's file.
std::optional<Id<Item>> adopted_as(const Tables& tables, const Json& keys);

/// In thousandths. Empty when the value is missing.
std::optional<Amount> read_weight(const Reader& value);

}  // namespace muster::swords
