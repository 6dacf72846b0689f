#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/report_text.hpp"
#include "core/assistant.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

/// What the edits did to the choices, the sheet and the budgets, and what is still to be put right.
void tell_outcome(const Arguments& arguments, const Report& before, Report after, Differences changes) {
  tell(saved_text(arguments, after));
  std::erase_if(changes, [](const Difference& change) {
    return change.line().id == "valid" || change.line().id.starts_with("budgets.");
  });
  tell_as_is(differences_text(changes, "  "));
  for (const Budget& budget : after.budgets) {
    const Budget* earlier = before.budget(budget.id);
    if (earlier && earlier->total == budget.total && earlier->spent == budget.spent) continue;
    tell(say("  {}: {} of {} left", budget.name, budget.show(budget.left()), budget.show(budget.total)));
  }
  std::erase_if(after.warnings, [](const Issue& issue) { return issue.code == "unspent"; });
  tell_as_is(issues_text(after, Stream::error));
}

void add_ways_to_unlock(Failure& refusal, const Character& character, std::span<const Edit> edits) {
  for (const Proposal& way : character.assistant()->unlocks(edits))
    refusal.problems.push_back(
        {.message = say("This would allow it: {}.", join(choice_sentences(way.differences), "; "))});
}

Exit run_set(const Arguments& arguments) {
  const Engine engine;
  const std::string path = *arguments.text("FILE");
  const std::vector<Edit> edits = edits_argument(arguments);
  const EditLock lock(path);
  const Json rules = rules_argument(engine, arguments);
  auto character = character_argument(engine, arguments, rules);
  const Report before = character->report();
  const Json as_opened = character->file();
  const Ledger earlier = character->ledger();
  if (arguments.has("--plan")) character = must(character->assistant()->planning(), source_name(path));
  const Json start = character->file();
  auto edited = apply_edits(std::move(character), edits, arguments.has("--force"));
  if (!edited && edited.error().kind == Failure::Kind::refused)
    add_ways_to_unlock(edited.error(), *must(engine.open(start, rules)), edits);
  character = must(std::move(edited), source_name(path));
  const std::string text = must(file_text(*character), source_name(path));
  if (path == "-") {
    print(text);
  } else if (character->file() == as_opened) {
    tell(say("Nothing changed: {} is like that already.", path));
  } else {
    replace_file(path, text);
    tell_outcome(arguments, before, character->report(), differences(earlier, character->ledger()));
  }
  return Exit::done;
}

}  // namespace

Command set_command() {
  return {
      "set",
      "Make choices, in order, all or none",
      R"(A FIELD is one that `muster form` shows, or a key of the file. A VALUE is a number, a name or JSON.
FIELD+=VALUE adds to a list or a number, FIELD-=VALUE takes from it, and FIELD=null clears it.
Points come before what they buy: raise pcp.attributes, then attributes.str. Or leave the PCP to --plan.

Examples:
  muster set y.json name=Ysolde power_level=high race=human biography.age=24
  muster set y.json rules.edition=release-1.0 rules.options.packet_policy=choosy
  muster set y.json pcp.attributes=4 attributes.str=5 attributes.agi=5
  muster set y.json --plan race=dwarf attributes.str=7 school=soldier
  muster set y.json pcp.wealth=4 class_and_wealth=freeman class_boons+=literate
  muster set y.json pcp.boons_banes=4 boons.brave=1 banes.oath=2 'banes.oath.detail=Never to draw first'
  muster set y.json pcp.skills=3 packets.athlete=1 'packets+={"id": "scout", "picks": ["Riding"]}'
  muster set y.json skills.cooking=2 'skills.Knowledge (Law)=2'
  muster set y.json pcp.proficiencies=4 school=soldier school_level=5 proficiencies.spear=1 talents+=accuracy
  muster set y.json inventory.spear-short=1 inventory.spear-short.carry=held inventory.mail-shirt=1
  muster set y.json 'inventory+={"name": "Rope", "price": "1 sp 6 cp", "weight": 1}' inventory-=Rope
  muster set y.json assets.minor=1 'assets[0].name=Mill share' 'assets[0].liquidated=true'
  muster set talin.json class=mage race=breton rerolls+=1 bonus.int=5 portrait=3)",
      {file_parameter(),
       {.name = "EDIT", .help = "FIELD=VALUE", .required = true, .repeats = true},
       {"--force", "Make the edits even where the rules forbid them"},
       {"--plan", "Work out the PCP from the choices, so that only the whole pool limits them"},
       rules_parameter()},
      run_set};
}

}  // namespace muster::cli
