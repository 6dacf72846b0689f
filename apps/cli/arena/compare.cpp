#include "arena/build.hpp"
#include "arena/present/odds_json.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/json_write.hpp"

namespace muster::cli {
namespace {

using namespace arena;

Exit run_compare(const Arguments& arguments) {
  const Rulebook& rules = arena_rules();
  // The class has no part in a roll's total, so any will do.
  const Build build(
      rules,
      {.vocation = {Id<Class>{}},
       .race = {row_argument(arguments, "--race", rules.races)},
       .gender = {row_argument(arguments, "--gender", rules.genders)},
       .recorded = Recorded{.attributes = attributes_argument(arguments, "ATTRIBUTES", read_all_attributes),
                            .bonus_points = static_cast<int>(*arguments.integer("--points", 0, 100))}});
  Report report;
  check_typed_roll(build, report);
  for (const Issue& error : report.errors) complain(error.message);
  if (!report.valid()) return Exit::broken_rule;
  const Standing standing = standing_of(*build.roll, build.race->base(build.gender), build.dice);
  print(arguments.has("--json") ? to_line(standing_json(standing)) + '\n'
                                : say("{}.\n{}\n", standing_text(standing), better_text(standing)));
  return Exit::done;
}

}  // namespace

Command arena_compare_command() {
  return {"compare",
          "Say how good a roll on the game's own screen is, and the odds of a better one",
          R"(Give the eight attributes before any bonus point is spent.

Example:
  muster arena compare --race redguard --gender male --points 10 \
    str=54 int=45 wil=43 agi=50 spd=57 end=58 per=57 luc=50)",
          {{.name = "ATTRIBUTES", .help = "All eight, as in str=54", .required = true, .repeats = true},
           race_parameter(true),
           gender_parameter(true),
           {"--points", "The bonus points", "N", true},
           json_parameter()},
          run_compare};
}

}  // namespace muster::cli
