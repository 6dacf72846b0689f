#pragma once

#include "swords/choices/choices.hpp"

// The lasting id of each entry of creation's inventory. A file says it as `stack` only where it is not plain.
namespace muster::swords {

/// The catalogue's id, or the folded name of the player's own item.
std::string plain_stack_id(const Tables& tables, const Possession& possession);

/// Each entry's own, or else the plain one, with a number where another has that.
std::vector<std::string> stack_ids(const Tables& tables, const std::vector<Possession>& inventory);

/// After an edit of the file: an entry that was rewritten keeps its id, and a new one that the catalogue's id
/// does not describe gets a random one.
void keep_stack_ids(const Tables& tables, const std::vector<Possession>& before,
                    std::vector<Possession>& after, std::uint64_t entropy);

}  // namespace muster::swords
