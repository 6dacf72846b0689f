#pragma once

#include "swords/play/play.hpp"

namespace muster::swords {

/// A character whose history no longer leaves it anything that is banned.
struct SettledHistory {
  Choices choices;
  /// The banned rows that creation must keep, since the history tells how they went.
  Rows past;
  bool changed = false;
};

/// Strikes out the advances of banned rows, and adds entries that return the banned gear that play has
/// touched for what it cost.
SettledHistory settle_bans(const Play& play);

}  // namespace muster::swords
