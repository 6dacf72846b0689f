#pragma once

#include "swords/rulebook/rulebook.hpp"

// The files in rules/packs. Each is named for its id, and has a `name`, an `about` and `tables`.
namespace muster::swords {

std::vector<Pack> shipped_packs();

/// Reads the `packs` of house rules, by id or name. One that is named twice counts once.
std::vector<Pack> read_packs(const Reader& names);

Json pack_file(const Pack& pack);

}  // namespace muster::swords
