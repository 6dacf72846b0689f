#include <chrono>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/assist/npc.hpp"
#include "swords/game.hpp"
#include "swords/present/stat_block.hpp"

namespace muster::cli {
namespace {

constexpr Amount most_npcs = 1'000'000'000;
/// A page is built whole. The other formats are printed as they come.
constexpr Amount most_on_a_page = 1'000;

/// Tells how far a long run has come: in place on a terminal, and otherwise a line now and then.
class Progress {
 public:
  explicit Progress(Amount total) : total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_ && in_place_) tell_as_is("\r\x1b[K");
  }

  void reach(Amount done) {
    if (silent_ || done % 256 != 0 || Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(in_place_ ? 200 : 5'000);
    shown_ = true;
    tell_as_is(say("{}Made {} of {} NPCs{}", in_place_ ? "\r" : "", done, total_, in_place_ ? "" : "\n"));
  }

 private:
  using Clock = std::chrono::steady_clock;

  Amount total_;
  /// NPCs that scroll past are progress enough.
  bool silent_ = is_terminal(Stream::output);
  bool in_place_ = is_terminal(Stream::error);
  bool shown_ = false;
  Clock::time_point due_ = Clock::now() + std::chrono::seconds(1);
};

swords::NpcRequest request_argument(const Arguments& arguments) {
  const auto typed = [&](const std::string& name) { return printable(arguments.text(name).value_or("")); };
  return {arguments.has("--seed") ? typed("--seed") : std::to_string(std::random_device{}()), typed("--role"),
          typed("--race"), typed("--power-level")};
}

Exit run_npc(const Arguments& arguments) {
  const Engine engine;
  if (arguments.has("--json") && arguments.has("--format"))
    throw CommandError("Give --json or --format, not both.");
  const Format format = format_argument(arguments, Format::text);
  const Amount count =
      arguments.integer("--count", 1, format == Format::html ? most_on_a_page : most_npcs).value_or(1);
  const swords::NpcRequest request = request_argument(arguments);
  const auto blank = must(engine.game<swords::SwordsGame>().blank(rules_argument(engine, arguments)));
  const swords::NpcMaker maker = must(swords::NpcMaker::open(blank->build(), request));
  if (!arguments.has("--seed")) tell(say("Seed: {}", request.seed));

  const bool as_json = arguments.has("--json");
  const TextStyle style = text_style();
  Document page{.title = "NPCs",
                .subtitle = say("Song of Swords, {}. Seed: {}", rules_text(maker.rules()), request.seed),
                .footer = std::string(swords::stat_block_key)};
  Progress progress(count);
  for (Amount number = 0; number < count; progress.reach(++number)) {
    const swords::Npc npc = must(maker.make(number));
    if (as_json) {
      print(to_line(swords::choices_json(npc.choices, maker.rules())) + '\n');
      continue;
    }
    swords::StatBlock block = swords::stat_block(swords::Build(maker.rules(), npc.choices), npc.role->name);
    if (format == Format::html) {
      page.sections.push_back(swords::stat_block_card(std::move(block)));
    } else {
      print((number > 0 ? "\n" : "") + render({.title = block.name,
                                               .subtitle = block.summary,
                                               .sections = {{.blocks = {Facts{std::move(block.facts)}}}}},
                                              format, style));
    }
  }
  if (format == Format::html) print(render(std::move(page), format));
  return Exit::done;
}

}  // namespace

Command npc_command() {
  return {
      "npc",
      "Make whole, legal Song of Swords characters for a GM",
      R"(Prints short stat blocks, or with --json a character file on each line. The same seed gives the same NPCs.
`muster list swords roles` shows the roles.

Examples:
  muster npc --role brigand --count 4 --power-level low
  muster npc --count 12 --seed ambush --format html > npcs.html
  muster npc --role knight --race dwarf --seed 7 --json > knight.json)",
      {{"--count", "How many; by default one", "N"},
       {"--seed", "Any text; by default a new one, which is told", "SEED"},
       {"--role", "By default any", "ROLE"},
       {"--race", "By default mostly human", "RACE"},
       {"--power-level", "By default medium", "LEVEL"},
       {.name = "--format",
        .help = "text, markdown, or html for a page to print",
        .value_name = "FORMAT",
        .suggestions = {"text", "markdown", "html"}},
       {"--rules", "House rules, which each NPC then carries", "FILE"},
       json_parameter()},
      run_npc};
}

}  // namespace muster::cli
