#pragma once

#include "core/differences.hpp"
#include "swords/play/play.hpp"

// The history and the condition in words.
namespace muster::swords {

/// "Raised Strength to 6".
std::string entry_text(const Play& play, std::size_t entry);
/// The same, for another level or count than its own.
std::string entry_text(const Play& play, std::size_t entry, Amount level);

/// What it cost or brought: "-6 arc points", "+3 sp", or nothing.
std::string entry_cost(const Play& play, std::size_t entry);

/// For the list of differences.
void list_history(const Play& play, Ledger& ledger);
void list_condition(const Play& play, Ledger& ledger);

}  // namespace muster::swords
