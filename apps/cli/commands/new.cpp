#include "arena/character.hpp"
#include "cli/arena/game_dir.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/wizard.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "core/ids.hpp"

namespace muster::cli {
namespace {

Json blank_file(const Engine& engine, const Arguments& arguments) {
  const std::string_view game = game_argument(engine, arguments).id();
  Json file = Json()
                  .add("game", game)
                  .add("id", id_from(entropy()))
                  .add_if_any("rules", rules_argument(engine, arguments));
  if (game == "arena") return file.add("state", arena::state_from_seed(seed_argument(arguments)));
  for (const std::string option : {"--seed", "--dice", "--game-dir"}) {
    if (arguments.has(option)) throw CommandError(say("{}: is only for Arena.", option));
  }
  return file;
}

arena::Quiz quiz_argument(const Arguments& arguments) {
  if (!arguments.has("--game-dir")) return arena_rules().quiz;
  GameDir game(arguments);
  arena::Quiz quiz = game.install().quiz();
  game.tell_notes();
  return quiz;
}

/// A character that took a sitting to make is printed, rather than lost, when its file cannot be written.
void save_answers(const std::string& path, const std::string& text) {
  try {
    create_file(path, text);
  } catch (const CommandError&) {
    print(text);
    throw;
  }
  tell(say("Created {}. For a sheet to print: muster sheet {} -o sheet.html", path, path));
}

Exit run_new(const Arguments& arguments) {
  const Engine engine;
  const std::string path = arguments.text("--output").value_or("-");
  std::vector<Edit> edits = edits_argument(arguments);
  if (arguments.has("--dice"))
    edits.insert(edits.begin(), {"dice", arena_rules().row(dice_argument(arguments)).id});
  auto character = must(apply_edits(must(engine.open(blank_file(engine, arguments))), edits, false));
  const bool asks = arena::as_arena(*character) && !arguments.has("EDIT") && is_terminal(Stream::input) &&
                    is_terminal(Stream::error);
  if (asks) {
    if (path != "-") require_new_file(path);
    character = run_wizard(std::move(character), quiz_argument(arguments));
  }
  const std::string text = must(file_text(*character));
  if (path == "-") {
    print(text);
  } else if (asks) {
    save_answers(path, text);
  } else {
    create_file(path, text);
    tell(say("Created {}. Make choices with: muster set {} FIELD=VALUE", path, path));
  }
  return Exit::done;
}

}  // namespace

Command new_command() {
  return {"new",
          "Start a character",
          R"(In a terminal, and without any EDIT, Arena asks for each choice in turn.

Examples:
  muster new swords -o ysolde.json
  muster new swords -o ysolde.json name=Ysolde race=human
  muster new swords -o ysolde.json --rules rules/examples/heroic.json
  muster new arena -o talin.json
  muster new arena -o talin.json name=Talin class=mage race=breton --dice original)",
          {{.name = "GAME", .help = "swords or arena", .required = true, .suggestions = {"swords", "arena"}},
           {.name = "EDIT", .help = "First choices, as for set", .repeats = true},
           {"-o,--output", "The file to create; one that exists is never overwritten", "FILE"},
           {"--rules", "House rules to store in the character", "FILE"},
           {.name = "--dice",
            .help = "For Arena: documented (the default) or original",
            .value_name = "DICE",
            .suggestions = dice_parameter().suggestions},
           {"--seed", "For Arena, any text or number: the same seed gives the same rolls", "SEED"},
           game_dir_parameter(", for its own quiz")},
          run_new};
}

}  // namespace muster::cli
