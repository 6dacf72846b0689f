#pragma once

#include "core/long_parts.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// What the app shows beside the fields. `packets` and `inventory` have an element for each entry of the
/// file.
Json details_json(const Build& build, LongParts& parts);

}  // namespace muster::swords
