#pragma once

#include "swords/sections/build.hpp"

namespace muster::swords {

/// What the app shows beside the fields. `packets` has an element for each entry of the file.
Json details_json(const Build& build);

/// The long ones, by name: "next_packets", "skills", or "inventory" with an element for each entry of the
/// file.
Json details_listing(const Build& build, std::string_view name);

}  // namespace muster::swords
