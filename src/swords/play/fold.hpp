#pragma once

#include "core/anatomy.hpp"
#include "swords/play/play.hpp"

// A long campaign goes on: old entries are folded into one summary, with the same sheet.
namespace muster::swords {

/// The latest entries stay, so that they can still be corrected, and so that other copies can follow.
inline constexpr std::size_t entries_kept_unfolded = 200;

/// How many entries a fold would take away.
std::size_t foldable_entries(const Play& play, std::size_t kept = entries_kept_unfolded);

bool nears_a_limit(const Play& play);

/// Advances, penalties and what a GM gave stay as they are, and so does all from the first entry that breaks
/// a rule.
Result<History> folded_history(const Play& play, std::size_t kept);

/// Entries go by their ids, and one that a side has folded is never counted twice.
Anatomy history_anatomy();

}  // namespace muster::swords
