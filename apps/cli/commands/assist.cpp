// plan, fix, finish and kit: each prints a changed character, or saves it in place.
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/foes.hpp"
#include "cli/inputs.hpp"
#include "cli/report_text.hpp"
#include "core/assistant.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "swords/assist/advice/kit.hpp"

namespace muster::cli {
namespace {

/// Gives the changed character, or null to leave it as it is.
using Assist = std::unique_ptr<Character> (*)(const Character&, const Arguments&, const std::string& source);

/// `IfIllegal` is how it ends when the result still breaks a rule.
template <Assist Work, Exit IfIllegal = Exit::done>
Exit run_assist(const Arguments& arguments) {
  const Engine engine;
  const std::string path = *arguments.text("FILE");
  const std::string source = source_name(path);
  const bool in_place = arguments.has("--in-place");
  if (in_place && path == "-") throw CommandError("--in-place: needs a file, not standard input.");
  const EditLock lock(in_place ? path : "-");
  const auto before = character_argument(engine, arguments);
  const auto changed = Work(*before, arguments, source);
  const Character& after = changed ? *changed : *before;
  const std::string text = must(file_text(after), source);
  Report report = after.report();
  if (!in_place) {
    print(text);
  } else if (after.file() != before->file()) {
    replace_file(path, text);
    tell(saved_text(arguments, report));
  }
  if (report.valid()) return Exit::done;
  tell("Still to put right:");
  report.warnings.clear();
  tell_as_is(issues_text(report, Stream::error));
  return IfIllegal;
}

void tell_changes(const Proposal& proposal) {
  tell_as_is(differences_text(proposal.differences, "  "));
  for (const std::string& note : proposal.notes) tell("  " + note);
}

std::unique_ptr<Character> plan(const Character& character, const Arguments& /*arguments*/,
                                const std::string& source) {
  Proposal proposal = must(character.assistant()->plan(), source);
  const Report report = proposal.character->report();
  const Budget& pcp = *report.budget("pcp");
  tell(say("The choices take {} PCP, and the power level gives {}.", pcp.spent, pcp.total));
  tell_changes(proposal);
  return std::move(proposal.character);
}

std::unique_ptr<Character> fix(const Character& character, const Arguments& arguments,
                               const std::string& source) {
  const Amount taken = arguments.integer("--repair", 1, 3).value_or(1);
  std::vector<Proposal> repairs = must(character.assistant()->repairs(), source);
  if (repairs.empty()) {
    tell(say("{} is legal already.", source));
    return nullptr;
  }
  if (taken > std::ssize(repairs))
    throw CommandError(say("--repair: {} has only {}.", source, Count{std::ssize(repairs), "repair"}));
  Amount number = 0;
  for (const Proposal& repair : repairs) {
    ++number;
    tell(say("Repair {}{}{}:", number, number == taken ? " (taken)" : "",
             repair.points > 0 ? say(", which gives up about {}", Count{repair.points, "point"}) : ""));
    tell_changes(repair);
  }
  return std::move(repairs[static_cast<std::size_t>(taken - 1)].character);
}

std::unique_ptr<Character> finish(const Character& character, const Arguments& arguments,
                                  const std::string& source) {
  Proposal finished = must(character.assistant()->finish(printable(arguments.text("--seed").value_or("")),
                                                         printable(arguments.text("--role").value_or(""))),
                           source);
  const bool changed = finished.character->file() != character.file();
  const std::string suiting = finished.role.empty() ? "" : say(", to suit the {}", fold(finished.role));
  if (finished.character->report().valid())
    tell(changed                  ? say("Spent what was left{}.", suiting)
         : finished.notes.empty() ? "There is nothing left to spend."
                                  : "Nothing was spent.");
  else
    tell(say("{} is not legal, and adding to it did not make it so. `muster fix` can take choices back.",
             source));
  tell_changes(finished);
  return std::move(finished.character);
}

std::unique_ptr<Character> kit(const Character& character, const Arguments& arguments,
                               const std::string& source) {
  const swords::SwordsCharacter& own = as_swords(character, source);
  swords::KitWish wish;
  if (const auto spend = arguments.text("--spend")) {
    Findings findings;
    const Json typed = printable(*spend);
    wish.spend = Reader(typed, findings, "--spend").money();
    for (const Problem& doubt : findings.warnings()) findings.error(doubt.path, doubt.message);
    if (findings.failed()) throw CommandError(findings.failure().value(), "");
  }
  const std::vector<swords::Foe> foes = foes_argument(Engine(), arguments, own.build());
  Proposal proposal = must(kit_proposal(own, plan_kit(own.play(), foes, wish), entropy()), source);
  tell_changes(proposal);
  return std::move(proposal.character);
}

Parameter in_place_parameter() { return {"-i,--in-place", "Save the result to FILE instead of printing it"}; }

}  // namespace

Command plan_command() {
  return {
      "plan",
      "Work out the fewest PCP, and the lowest power level, that pay for a character",
      R"(The PCP and power level in the file are ignored. To have the PCP follow each choice, use `muster set --plan`.

Examples:
  muster set y.json --force race=dwarf attributes.str=7 school=noble
  muster plan y.json -i)",
      {file_parameter(), in_place_parameter(), rules_parameter()},
      run_assist<plan>};
}

Command fix_command() {
  return {"fix",
          "Make a character legal, giving up as little as possible",
          R"(Describes up to three repairs, and takes the first. The power level stays as it is.
Nothing that you wrote is deleted, and an item without a price is kept for you to price.

Examples:
  muster fix y.json > fixed.json
  muster fix y.json --repair 2 -i
  muster fix y.json --rules our-table.json -i)",
          {file_parameter(),
           in_place_parameter(),
           {"--repair", "Take this repair instead of the first", "N"},
           rules_parameter()},
          run_assist<fix>};
}

Command finish_command() {
  return {"finish",
          "Spend what is left, keeping every choice",
          R"(For Song of Swords: PCP, attributes, boons, skills, school and gear. For Arena: the bonus points.
Exit status: 1 when the result is still not legal.

Examples:
  muster finish y.json -i
  muster finish y.json --role hunter --seed 7 | muster sheet -)",
          {file_parameter(),
           in_place_parameter(),
           {"--seed", "Any text; another seed spends in another way", "SEED"},
           {"--role", "The role to suit; by default the one that the choices look most like", "ROLE"},
           rules_parameter()},
          run_assist<finish, Exit::broken_rule>};
}

Command kit_command() {
  return {"kit",
          "Buy the armour that best protects a Song of Swords character, for the purse and the load",
          R"(It lowers the chance of being wounded, over all zones, with no further level of encumbrance.
At creation, armour that does worse is returned for its price. In play it is put in store.

Examples:
  muster kit ysolde.json -i
  muster kit ysolde.json --spend "2 gp" --against knight | muster sheet -)",
          {file_parameter(),
           in_place_parameter(),
           {"--spend", "The most to take from the purse, such as \"2 gp\"", "MONEY"},
           against_parameter(),
           rules_parameter()},
          run_assist<kit>};
}

}  // namespace muster::cli
