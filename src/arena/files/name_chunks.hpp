#pragma once

#include "arena/names.hpp"

namespace muster::arena {

/// NAMECHNK.DAT, as far as the eight races need it.
Result<NameFragments> read_name_chunks(std::string_view bytes);

}  // namespace muster::arena
