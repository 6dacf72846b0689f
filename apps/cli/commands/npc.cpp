#include <chrono>
#include <sstream>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/assist/finish/group.hpp"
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

struct Kind {
  Amount count = 0;
  swords::NpcMaker maker;
};

std::string typed_text(const Arguments& arguments, const std::string& name) {
  return printable(arguments.text(name).value_or(""));
}

/// One for each GROUP, or without any the one that the options describe.
std::vector<Kind> kinds_argument(const Arguments& arguments, const swords::Build& blank,
                                 const std::string& seed) {
  const swords::GroupLine usual{arguments.integer("--count", 1, most_npcs).value_or(1),
                                {seed, typed_text(arguments, "--role"), typed_text(arguments, "--race"),
                                 typed_text(arguments, "--power-level")}};
  std::vector<Kind> kinds;
  for (const std::string& text :
       arguments.has("GROUP") ? arguments.list("GROUP") : std::vector<std::string>{""}) {
    const swords::GroupLine line = must(swords::read_group_line(blank.tables, printable(text), usual));
    const std::string source = text.empty() ? "" : in_quotes(printable(text));
    // `muster npc 5 brigand` would be five of any role, and one brigand.
    if (arguments.list("GROUP").size() > 1 && line.count > 0 && parse_decimal(text))
      throw CommandError(
          say("{} is only a number. Put each kind of NPC in quotes, as in \"5 brigand\".", source));
    kinds.push_back({line.count, must(swords::NpcMaker::open(blank, line.request), source)});
  }
  return kinds;
}

/// What `--rerolls` gives for an "x".
constexpr Amount left_out = -1;

std::vector<Amount> rerolls_argument(const Arguments& arguments, Amount total) {
  std::vector<Amount> rerolls;
  std::istringstream list(arguments.text("--rerolls").value_or(""));
  for (std::string number; std::getline(list, number, ',');) {
    Arguments one;
    one.give("--rerolls", {number});
    rerolls.push_back(number == "x" ? left_out : one.integer("--rerolls", 0, limits::quantity).value_or(0));
  }
  if (std::ssize(rerolls) > total)
    throw CommandError(
        say("--rerolls: has {}, for {}.", Count{std::ssize(rerolls), "number"}, Count{total, "NPC"}));
  return rerolls;
}

Exit run_npc(const Arguments& arguments) {
  const Engine engine;
  const bool as_json = arguments.has("--json");
  if (as_json && arguments.has("--format")) throw CommandError("Give --json or --format, not both.");
  const Format format = format_argument(arguments, Format::text);
  const std::string seed = arguments.has("--seed") ? typed_text(arguments, "--seed") : new_seed();
  const auto blank = must(engine.game<swords::SwordsGame>().blank(rules_argument(engine, arguments)));
  const std::vector<Kind> kinds = kinds_argument(arguments, blank->build(), seed);
  Amount total = 0;
  for (const Kind& kind : kinds) total += kind.count;
  if (format == Format::html && total > most_on_a_page)
    throw CommandError(
        say("--count: a page holds at most {} NPCs, and this would be {}.", most_on_a_page, total));
  const std::vector<Amount> rerolls = rerolls_argument(arguments, total);
  if (!arguments.has("--seed")) tell(say("Seed: {}", seed));

  const std::string name = typed_text(arguments, "--name");
  if (!as_json && format != Format::html && !name.empty())
    print(render({.title = name}, format, text_style()) + '\n');

  const TextStyle style = text_style();
  std::vector<swords::StatBlock> page;
  Progress progress(total);
  std::size_t made = 0;
  std::string gap;
  auto last = static_cast<std::size_t>(total);
  while (last > 0 && last <= rerolls.size() && rerolls[last - 1] == left_out) --last;
  for (std::size_t line = 0; line < kinds.size(); ++line) {
    const swords::NpcMaker& maker = kinds[line].maker;
    for (Amount number = 0; number < kinds[line].count;
         ++number, progress.reach(static_cast<Amount>(++made))) {
      const Amount replaced = made < rerolls.size() ? rerolls[made] : 0;
      if (replaced == left_out) continue;
      const swords::Npc npc = must(maker.make({number, static_cast<Amount>(line), replaced}));
      if (as_json) {
        print(to_line(swords::choices_json(npc.choices, maker.rules())) + '\n');
        continue;
      }
      swords::StatBlock block = swords::stat_block(swords::Build(maker.rules(), npc.choices), npc.role->name);
      if (format == Format::html) {
        page.push_back(std::move(block));
      } else {
        print(std::exchange(gap, "\n") + render({.title = block.name,
                                                 .subtitle = block.summary,
                                                 .sections = {{.blocks = {Facts{std::move(block.facts)}}}},
                                                 .footer = made + 1 == last ? "Seed: " + seed : ""},
                                                format, style));
      }
    }
  }
  if (format == Format::html)
    print(render(swords::group_page(name, seed, blank->build().rules, std::move(page)), format));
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
  muster npc "5 brigand low" "captain medium" --seed ford --name "Ambush at the ford" --format html > ambush.html
  muster npc "5 brigand low" "captain medium" --seed ford --rerolls 0,0,1
  muster npc --role knight --race dwarf --seed 7 --json > knight.json)",
      {{.name = "GROUP",
        .help = R"(One kind of NPC, as in "5 brigand low dwarf"; the options give what it leaves out)",
        .repeats = true},
       {"--count", "How many; by default one", "N"},
       {"--seed", "Any text; by default a new one, which is told", "SEED"},
       {"--role", "By default any", "ROLE"},
       {"--race", "By default mostly human", "RACE"},
       {"--power-level", "By default that of the rules, or medium", "LEVEL"},
       {"--rerolls",
        "How often to replace each NPC in turn: 0,x,1 leaves out the second and replaces the third", "LIST"},
       {"--name", "A heading for the printout", "NAME"},
       {.name = "--format",
        .help = "text, markdown, or html for a page to print",
        .value_name = "FORMAT",
        .suggestions = {"text", "markdown", "html"}},
       {"--rules", "House rules, which each NPC then carries", "FILE"},
       json_parameter()},
      run_npc};
}

}  // namespace muster::cli
