#pragma once

#include "core/edit.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// Whether the edit sets a field of the form, rather than a key of the file.
bool names_a_field(const Edit& edit);

/// Refuses what the field's limits forbid, unless `force` is set.
Result<Choices> edit_field(const Build& build, const Edit& edit, bool force);

}  // namespace muster::swords
