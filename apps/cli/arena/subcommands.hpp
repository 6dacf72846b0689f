#pragma once

#include "cli/command.hpp"

namespace muster::cli {

Command arena_roll_command();
Command arena_odds_command();
Command arena_compare_command();
Command arena_name_command();
Command arena_portrait_command();
Command arena_save_command();

}  // namespace muster::cli
