#pragma once

#include <functional>

#include "swords/assist/draft.hpp"

// The characters that are one choice away: that choice taken back, exchanged for another, or made after all.
namespace muster::swords {

/// Alternatives of one kind are so alike that only the best is offered.
enum class AlternativeKind {
  race,
  attribute,
  boon,
  bane_dropped,
  bane_added,
  skill,
  standing,
  asset,
  item,
  school,
  training,
  requirement,
  count
};

/// Applies a change to a copy of the character. True when that leaves no error.
using TryAlternative = std::function<bool(AlternativeKind, const std::function<void(Draft&)>&)>;

/// Tries each alternative that could bear on the errors. Their number is bounded by the tables.
void for_each_alternative(const Build& build, const std::vector<Issue>& errors,
                          const TryAlternative& attempt);

}  // namespace muster::swords
