// advise and blow: each only answers, and changes nothing.
#include "arena/character.hpp"
#include "arena/levels.hpp"
#include "arena/present/counsel.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/foes.hpp"
#include "core/encoding.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/text.hpp"
#include "swords/assist/advice/advice.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/combat/dice.hpp"
#include "swords/game.hpp"

namespace muster::cli {
namespace {

constexpr int usual_level = 10;

Exit run_advise(const Arguments& arguments) {
  const Engine engine;
  const auto character = character_argument(engine, arguments);
  const bool as_json = arguments.has("--json");
  if (const arena::ArenaCharacter* rolled = arena::as_arena(*character)) {
    if (arguments.has("--against")) throw CommandError("--against: is for Song of Swords.");
    const auto level =
        static_cast<int>(arguments.integer("--level", 1, arena::highest_level).value_or(usual_level));
    print(as_json ? to_line(counsel_json(rolled->build(), level)) + '\n'
                  : render(counsel_page(rolled->build(), level), Format::text, text_style()));
    return Exit::done;
  }
  if (arguments.has("--level")) throw CommandError("--level: is for Arena.");
  const swords::SwordsCharacter& own = as_swords(*character, source_name(*arguments.text("FILE")));
  const std::vector<swords::Foe> foes = foes_argument(engine, arguments, own.build());
  const swords::Advice advice(own.play(), foes);
  print(as_json ? to_line(advice.json()) + '\n' : render(advice.page(), Format::text, text_style()));
  return Exit::done;
}

/// A role takes the rules and the power level of the other side, where that is a file.
std::vector<swords::Foe> sides_of_blow(const Engine& engine, const Arguments& arguments) {
  if (arguments.text("ATTACKER") == "-" && arguments.text("DEFENDER") == "-")
    throw CommandError("Only one side can be read from standard input.");
  const Json rules = rules_argument(engine, arguments);
  std::vector<std::optional<swords::Foe>> sides(2);
  std::unique_ptr<Character> beside = must(engine.game<swords::SwordsGame>().blank(rules));
  constexpr std::array<const char*, 2> names{"ATTACKER", "DEFENDER"};
  for (std::size_t at = 0; at < names.size(); ++at) {
    const std::string typed = *arguments.text(names[at]);
    if (!names_a_file(typed)) continue;
    const std::string source = source_name(typed);
    beside = must(engine.open(must(parse_json(read_file(typed)), source), rules), source);
    sides[at] = foe_from(swords::Sheet(as_swords(*beside, source).play()));
  }
  std::vector<swords::Foe> found;
  found.reserve(names.size());
  for (std::size_t at = 0; at < names.size(); ++at)
    found.push_back(sides[at] ? std::move(*sides[at])
                              : foe_argument(engine, arguments, names[at], as_swords(*beside, "").build()));
  return found;
}

/// The engine names a part of the blow by its key, and here each is an option.
Failure with_option_names(Failure failure) {
  for (Problem& problem : failure.problems) {
    if (problem.path == "zone") problem.message += " `muster list swords target_zones` lists the zones.";
    if (!problem.path.empty()) problem.path.insert(0, "--");
  }
  return failure;
}

std::string dice_shown(const std::vector<Amount>& rolled, Amount successes) {
  std::vector<std::string> dice;
  dice.reserve(rolled.size());
  for (const Amount die : rolled) dice.push_back(std::to_string(die));
  return say("{}: {} {}", dice.empty() ? "no dice" : join(dice, " "), successes,
             successes == 1 ? "success" : "successes");
}

Document blow_page(const swords::Aimed& blow, const std::optional<swords::Struck>& struck) {
  const auto name = [](const swords::Fighter* side, const char* otherwise) {
    return side->name.empty() ? otherwise : side->name;
  };
  std::vector<std::string> levels;
  levels.reserve(blow.odds.levels.size());
  for (const double chance : blow.odds.levels)
    levels.push_back(say("{}: {}", levels.size() + 1, swords::fine_percent_text(chance)));
  Document page{
      .title = say("{} attacks {}", name(blow.attacker, "The attacker"), name(blow.defender, "the defender")),
      .subtitle = attack_text(blow)};
  page.sections.push_back({"Odds",
                           {Facts{{{"Dice", dice_text(blow)},
                                   {"Damage", say("{}, less armour and Toughness {}",
                                                  damage_text(blow.terms.strike), blow.defender->toughness)},
                                   {"To hit", swords::fine_percent_text(blow.odds.hit)},
                                   {"To wound", swords::fine_percent_text(blow.odds.wound)},
                                   {"By level", join(levels)},
                                   {"Not counted", join(uncounted_in(blow))}}}}});
  if (struck) {
    page.sections.push_back(
        {"Rolled",
         {Facts{{{"Attack", dice_shown(struck->rolled, struck->successes)},
                 {"Defence", dice_shown(struck->defence_rolled, struck->defence_successes)},
                 {"Lands on", struck->hits ? landing_text(blow, *struck) : ""},
                 {"Sum", sum_text(blow, *struck)}}}}});
  }
  page.footer = "Reach and manoeuvres are left out. Muster's assumptions, which house rules can change: " +
                join(assumptions_of(blow.attacker->options), " ");
  return page;
}

Exit run_blow(const Arguments& arguments) {
  const Engine engine;
  if (arguments.has("--seed") && !arguments.has("--roll")) throw CommandError("--seed: needs --roll.");
  const auto typed = [&](const std::string& option) {
    return printable(arguments.text(option).value_or(""));
  };
  const swords::Aim aim{typed("--weapon"), typed("--zone"), typed("--defence"),
                        arguments.integer("--dice", 0, swords::largest_pool),
                        arguments.integer("--defence-dice", 0, swords::largest_pool)};
  const std::vector<swords::Foe> sides = sides_of_blow(engine, arguments);
  const swords::Aimed blow =
      must(aim_blow(sides[0].fighter, sides[1].fighter, aim).map_error(with_option_names));
  std::optional<swords::Struck> struck;
  if (arguments.has("--roll")) {
    Random random = swords::seeded(arguments.has("--seed") ? typed("--seed") : new_seed());
    struck = strike(blow.terms, blow.attacker->options, *blow.defender, random);
  }
  print(arguments.has("--json")
            ? to_line(blow_json(blow).add_if_any("roll", struck ? struck_json(blow, *struck) : Json())) + '\n'
            : render(blow_page(blow, struck), Format::text, text_style()));
  return Exit::done;
}

}  // namespace

Command advise_command() {
  return {"advise",
          "Say what is good for a character: matchups, the next point and better gear, or Arena's roll",
          R"(It changes nothing. `muster kit` buys the armour.

Examples:
  muster advise ysolde.json
  muster advise ysolde.json --against knight
  muster advise talin.json --level 12)",
          {file_parameter(),
           against_parameter(),
           {"--level", "For Arena: the level to look ahead to; by default 10", "N"},
           rules_parameter(),
           json_parameter()},
          run_advise};
}

Command blow_command() {
  return {
      "blow",
      "Give the exact odds of one blow in Song of Swords, or roll it",
      R"(What is left out is each side's best choice, with half its pool.

Examples:
  muster blow ysolde.json knight
  muster blow brigand ysolde.json --zone swing-torso --defence void --roll)",
      {{.name = "ATTACKER", .help = "A character's file, or a role such as soldier", .required = true},
       {.name = "DEFENDER", .help = "The same", .required = true},
       {"--weapon", "One of the attacker's", "WEAPON"},
       {"--zone", "A zone of 'muster list swords target_zones', which says whether it is a swing or a thrust",
        "ZONE"},
       {"--dice", "How many the attacker rolls", "N"},
       {"--defence", "A weapon or shield of the defender's, or void", "WEAPON"},
       {"--defence-dice", "How many the defender rolls", "N"},
       {"--roll", "Roll it too"},
       {"--seed", "Any text; by default a new one", "SEED"},
       rules_parameter(),
       json_parameter()},
      run_blow};
}

}  // namespace muster::cli
