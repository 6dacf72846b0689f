#pragma once

#include "core/edit.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// Refuses an edit of a list that spends more than a budget has, or adds a packet that would be wasted.
Result<void> guard_spending(const Build& before, const Build& after, const Edit& edit);

}  // namespace muster::swords
