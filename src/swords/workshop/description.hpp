#pragma once

#include "core/json.hpp"

namespace muster::swords {

/// The shapes of all the tables as data, from which scripts/write-schema.mjs writes the JSON Schema.
Json description_json();

}  // namespace muster::swords
