#pragma once

#include "swords/encounter/encounter.hpp"

namespace muster::swords::encounter {

/// How `muster npc` draws the same group.
struct Command {
  /// For a POSIX shell.
  std::string text;
  /// The name under which it expects the encounter's rules. Empty for the usual ones.
  std::string rules_file;
  /// The ids of those whom it gives otherwise: edited, played, or kept from other settings.
  std::vector<std::string> others;
};

Command command_for(SwordsGame& game, const Encounter& encounter);

}  // namespace muster::swords::encounter
