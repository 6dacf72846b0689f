#include "cli/arena/subcommands.hpp"
#include "cli/commands/commands.hpp"

namespace muster::cli {

Command arena_command() {
  return {.name = "arena",
          .summary = "Roll Arena characters, work out odds, and put one into the game",
          .manual = R"(To be asked step by step instead: muster new arena -o FILE

Examples:
  muster arena roll --class knight --race nord
  muster arena odds --race nord --gender male --at-least str=70,end=65)",
          .subcommands = {arena_roll_command(), arena_odds_command(), arena_compare_command(),
                          arena_name_command(), arena_portrait_command(), arena_save_command()}};
}

}  // namespace muster::cli
