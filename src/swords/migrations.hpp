#pragma once

#include "core/migration.hpp"
#include "swords/rulebook/rulebook.hpp"

namespace muster::swords {

/// Brings a character file to today's format, one numbered step at a time.
Migrating migrated(const Json& file, const Rulebook& rules);

}  // namespace muster::swords
