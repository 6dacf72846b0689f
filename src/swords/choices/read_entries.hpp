#pragma once

#include "swords/choices/choices.hpp"

// The entries of a character file's lists. Each may be an object, or just the id as text.
namespace muster::swords {

PerkEntry read_perk_entry(Reader& entry, const Table<Perk>& table, Side side);
PacketCopy read_packet_copy(Reader& entry, const Tables& tables);
Asset read_asset(Reader& entry, const Tables& tables);
Possession read_possession(Reader& entry, const Tables& tables);

}  // namespace muster::swords
