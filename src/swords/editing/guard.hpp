#pragma once

#include "core/edit.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// Refuses a new packet that would be wasted.
Result<void> guard_packets(const Build& before, const Build& after, std::string_view field);

/// The same, and an edit of a list that spends more than a budget has.
Result<void> guard_spending(const Build& before, const Build& after, const Edit& edit);

}  // namespace muster::swords
