#pragma once

#include <memory>

#include "swords/rulebook/tables.hpp"

namespace muster::swords {

/// Applies a house-rules patch, which may be null, and checks the result. Problems have paths that start at
/// "tables".
Result<std::shared_ptr<const Tables>> read_tables(Json edition_tables, const Json& patch);

}  // namespace muster::swords
