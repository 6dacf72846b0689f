#include <utility>

#include "arena/present/sheet.hpp"
#include "arena/random_characters.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/report_text.hpp"
#include "core/json_write.hpp"

namespace muster::cli {
namespace {

using namespace arena;

constexpr Amount most_printed = 1'000'000'000;
/// A file appears whole or not at all, so its characters wait in memory.
constexpr Amount most_saved = 100'000;

std::optional<std::uint32_t> state_argument(const Arguments& arguments) {
  const std::optional<std::string> typed = name_argument(arguments, "--state");
  if (!typed) return std::nullopt;
  if (arguments.has("--seed")) throw CommandError("--state: give a seed or a state, not both.");
  const Json text = *typed;
  Findings findings;
  const std::uint32_t state = read_state(Reader(text, findings, "--state"));
  if (findings.failed()) throw CommandError(findings.failure().value(), {});
  if (!findings.warnings().empty()) throw CommandError(describe(findings.warnings().front()));
  return state;
}

Wishes wishes_argument(const Arguments& arguments) {
  return {.name = name_argument(arguments, "--name"),
          .vocation = row_argument(arguments, "--class", arena_rules().classes),
          .race = row_argument(arguments, "--race", arena_rules().races),
          .gender = gender_argument(arguments),
          .dice = dice_argument(arguments),
          .state = state_argument(arguments),
          .targets = targets_argument(arguments)};
}

Exit run_roll(const Arguments& arguments) {
  const Rulebook& rules = arena_rules();
  const Wishes wishes = wishes_argument(arguments);
  const std::string path = arguments.text("--output").value_or("");
  const bool saves = arguments.has("--output") && path != "-";
  const Amount count = arguments.integer("--count", 1, saves ? most_saved : most_printed).value_or(1);
  if (saves) require_new_file(path);
  const std::string seed = wishes.state ? std::to_string(*wishes.state) : seed_argument(arguments);
  RandomCharacters characters = must(RandomCharacters::start(rules, wishes, seed));
  tell(say("{}: {}", wishes.state ? "State" : "Seed", seed));

  const bool as_json = arguments.has("--json");
  std::string saved;
  for (Amount made = 0; made < count; ++made) {
    RandomCharacter character = must(characters.next());
    const Build build(rules, std::move(character.choices));
    if (made == 0) tell_as_is(issues_text(check(build), Stream::error));
    if (count == 1 && arguments.has("--at-least"))
      tell(say("The targets were met after {}.", Count{character.rerolls, "reroll"}));
    if (arguments.has("--output")) {
      const Json file = choices_json(build.choices, rules);
      saved += count == 1 ? to_pretty(file) : to_line(file) + '\n';
    }
    if (path == "-") {
      print(std::exchange(saved, {}));
    } else if (as_json) {
      print(to_line(sheet_json(Sheet(build))) + '\n');
    } else {
      print((made == 0 ? "" : "\n") + render(sheet_document(build), Format::text, text_style()));
    }
  }
  if (saves) {
    create_file(path, saved);
    tell(say("Created {}.", path));
  }
  return Exit::done;
}

}  // namespace

Command arena_roll_command() {
  return {"roll",
          "Roll a finished character, and print its sheet",
          R"(What is left out is picked from the seed, and the bonus points are spent to suit the class.

Examples:
  muster arena roll
  muster arena roll --class battlemage --race dark-elf --name Talin --seed 7 -o talin.json
  muster arena roll --race nord --gender male --at-least str=70,end=65
  muster arena roll --count 1000 --dice original --json)",
          {{"--class", "See: muster list arena classes", "CLASS"},
           race_parameter(),
           gender_parameter(),
           {"--name", "The character's name", "NAME"},
           {"--seed", "Any text or number: the same seed gives the same characters", "SEED"},
           {"--state", "Instead of a seed, the state of the game's own generator", "STATE"},
           dice_parameter(),
           targets_parameter(),
           {"--count", "How many characters", "N"},
           json_parameter(),
           {"-o,--output", "Also save to a new file; - prints the file instead of the sheet", "FILE"}},
          run_roll};
}

}  // namespace muster::cli
