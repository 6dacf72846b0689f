#include "cli/arena/game_dir.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"

namespace muster::cli {
namespace {

using namespace arena;

Exit run_name(const Arguments& arguments) {
  const Race& race = arena_rules().races[*row_argument(arguments, "--race", arena_rules().races)];
  const Gender gender = *gender_argument(arguments);
  const NameFragments fragments =
      arguments.has("--game-dir") ? must(GameDir(arguments).install().name_fragments()) : NameFragments();
  Generator generator(state_from_seed(seed_argument(arguments)));
  for (Amount left = arguments.integer("--count", 1, limits::quantity).value_or(1); left > 0; --left)
    print(suggest_name(fragments, race, gender, generator) + '\n');
  return Exit::done;
}

}  // namespace

Command arena_name_command() {
  return {"name",
          "Suggest a name that the game can hold",
          R"(With --game-dir it is made as the game names its people. Without, it is one of Muster's own.

Example:
  muster arena name --race khajiit --gender female --game-dir ~/ARENA --count 5)",
          {race_parameter(true),
           gender_parameter(true),
           game_dir_parameter(", for its name fragments"),
           {"--count", "How many names", "N"},
           {"--seed", "Any text or number: the same seed gives the same names", "SEED"}},
          run_name};
}

}  // namespace muster::cli
