#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"

namespace muster::cli {
namespace {

Exit run(const Arguments& arguments) {
  const Engine engine;
  const Json blank = Json()
                         .add("game", game_argument(engine, arguments).id())
                         .add_if_any("rules", rules_argument(engine, arguments));
  const auto character = must(apply_edits(must(engine.open(blank)), edits_argument(arguments), false));
  const std::string text = must(file_text(*character));
  const std::string path = arguments.text("--output").value_or("-");
  if (path == "-") {
    print(text);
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
          R"(Examples:
  muster new swords -o ysolde.json
  muster new swords -o ysolde.json name=Ysolde race=human
  muster new swords -o ysolde.json --rules rules/examples/heroic.json)",
          {{.name = "GAME", .help = "swords or arena", .required = true, .suggestions = {"swords", "arena"}},
           {.name = "EDIT", .help = "First choices, as for set", .repeats = true},
           {"-o,--output", "The file to create; one that exists is never overwritten", "FILE"},
           {"--rules", "House rules to store in the character", "FILE"}},
          run};
}

}  // namespace muster::cli
