#pragma once

#include "swords/rulebook/item.hpp"

// Which pieces of armour go together. No source says, so this is Muster's own, and binds only its advice.
namespace muster::swords {

inline bool is_helmet(const Item& piece) { return piece.slot == "helmet"; }
/// It is worn only with a helmet.
inline bool is_visor(const Item& piece) { return piece.slot == "visor"; }

/// One helmet and one visor. No two rigid pieces that both cover a location in full. On one part of the body,
/// no two of mail that overlap, and no two soft ones.
bool can_wear_together(const Item& one, const Item& other);

}  // namespace muster::swords
