#include "cli/arena/game_dir.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"

namespace muster::cli {
namespace {

Exit run_portrait(const Arguments& arguments) {
  const Id<arena::Race> race = row_argument(arguments, "--race", arena_rules().races).value();
  const arena::Gender gender = *gender_argument(arguments);
  const auto face = static_cast<int>(*arguments.integer("--face", 0, arena::faces_per_portrait_set - 1));
  const std::string path = *arguments.text("--output");
  if (path == "-" && is_terminal(Stream::output))
    throw CommandError("--output: a PNG cannot be shown in a terminal. Name a file.");
  GameDir game(arguments);
  game.protect_from(path);
  const std::string png = must(game.install().portrait(race, gender, face));
  if (path == "-") {
    print(png);
  } else if (arena::in_capitals(path).ends_with(".PNG")) {
    replace_file(path, png);
  } else {
    create_file(path, png);
  }
  return Exit::done;
}

}  // namespace

Command arena_portrait_command() {
  return {
      "portrait",
      "Save a portrait from your copy of the game as a PNG",
      R"(Example:
  muster arena portrait --game-dir ~/ARENA --race nord --gender female --face 3 -o face.png)",
      {game_dir_parameter("", true),
       race_parameter(true),
       gender_parameter(true),
       {"--face", "From 0 to 9", "N", true},
       {"-o,--output", "The file to write, or - for standard output; only a .png is replaced", "FILE", true}},
      run_portrait};
}

}  // namespace muster::cli
