#pragma once

#include "swords/rulebook/links.hpp"

namespace muster::swords {

/// Reads everything but the id and name. The catalogue and a player's own items have the same keys.
void read_item(Item& item, Reader& entry, const Tables& tables, const Links& links);

/// In thousandths. Empty when the value is missing.
std::optional<Amount> read_weight(const Reader& value);

}  // namespace muster::swords
