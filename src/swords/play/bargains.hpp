#pragma once

#include "swords/play/play.hpp"

namespace muster::swords {

/// What the shop asks, for an entry that bought something for less. Loot has no price, so none that is too
/// low.
std::optional<Money> price_undercut(const Play& play, std::size_t entry);

}  // namespace muster::swords
