#pragma once

#include <memory>
#include <span>

#include "swords/rulebook/tables.hpp"

namespace muster::swords {

/// Applies the files of packs and then a house-rules patch, which may be null, and checks the result.
/// The rows that the patch removes and those of `packs_off` are kept as banned. Problems have paths that
/// start at "tables".
Result<std::shared_ptr<const Tables>> read_tables(Json edition_tables, std::span<const Json> packs,
                                                  std::span<const Json> packs_off, const Json& patch);

/// The patch with its keys spelt as `tables` spells them, since people write "Goblin" for "goblin".
Json respelt_patch(const Json& patch, const Json& tables);

}  // namespace muster::swords
