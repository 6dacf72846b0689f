#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/foes.hpp"
#include "cli/inputs.hpp"
#include "cli/play_pages.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/game.hpp"
#include "swords/present/play_json.hpp"
#include "swords/present/sheet.hpp"

namespace muster::cli {
namespace {

std::string landing_text(const swords::Landing& hit) {
  const std::string first = hit.missile_die ? say("Missile die {}. ", *hit.missile_die) : "";
  if (!hit.location) return first + "Muster's tables have no location for that: see your book.";
  return say("{}{}, die {}: {}.", first, hit.zone->name, hit.die, hit.location->name);
}

std::string thrown_text(const swords::DiceTest& test, const std::vector<Amount>& rolled) {
  std::vector<std::string> dice;
  dice.reserve(rolled.size());
  for (const Amount die : rolled)
    dice.push_back(die >= test.target_number ? inked(std::to_string(die), Ink::good) : std::to_string(die));
  const Amount count = successes(test, rolled);
  return say("Rolled: {}\n{} {} at TN {}: {}.\n", dice.empty() ? "no dice" : join(dice, " "), count,
             count == 1 ? "success" : "successes", test.target_number,
             count >= test.need ? "passed" : "failed") +
         say("The chance of at least {} was {}.\n", test.need,
             test.need == 0 ? "100%" : swords::fine_percent_text(chance(test)));
}

Exit run_dice(const Arguments& arguments) {
  const Engine engine;
  if (!arguments.has("--pool") && !arguments.has("--zone"))
    throw CommandError("Say what to roll: --pool N, --zone ZONE, or both.");
  const std::string seed = printable(arguments.text("--seed").value_or(new_seed()));
  Json result = Json::object();
  std::string text;
  if (const auto pool = arguments.integer("--pool", 0, swords::largest_pool)) {
    const swords::DiceTest usual;
    const swords::DiceTest test{*pool,
                                arguments.integer("--tn", 2, swords::die_faces).value_or(usual.target_number),
                                arguments.integer("--need", 0, limits::quantity).value_or(usual.need)};
    Random random = swords::seeded(seed);
    const std::vector<Amount> rolled = swords::roll_dice(test.pool, random);
    result = thrown_json(test, rolled);
    text = thrown_text(test, rolled);
  }
  if (const auto zone = arguments.text("--zone")) {
    const auto blank = must(engine.game<swords::SwordsGame>().blank(rules_argument(engine, arguments)));
    Random random = swords::seeded(seed + " zone");
    const swords::Landing hit =
        must(roll_landing(blank->build().tables, trim(*zone).empty() ? "?" : printable(*zone), random));
    text += printable(landing_text(hit)) + '\n';
    result.add("hit", landing_json(hit));
  }
  print(arguments.has("--json") ? to_line(result) + '\n' : text);
  return Exit::done;
}

constexpr std::array<std::string_view, 6> play_parts{"status",     "gear",     "tests",
                                                     "manoeuvres", "advances", "journal"};
constexpr std::array part_sections{status_sections,    gear_sections,    test_sections,
                                   manoeuvre_sections, advance_sections, journal_sections};
constexpr std::array<Json (*)(const swords::Play&), 6> part_json{
    [](const swords::Play& play) { return swords::standing_json(swords::Sheet(play)); },
    swords::gear_json,
    swords::tests_json,
    swords::manoeuvres_json,
    swords::advances_json,
    [](const swords::Play& play) { return journal_json(play, limits::history_entries); }};

Exit run_play(const Arguments& arguments) {
  const Engine engine;
  Findings findings;
  const Json typed = printable(arguments.text("PART").value_or("status"));
  const std::size_t part = Reader(typed, findings, "PART").one_of(play_parts);
  if (findings.failed()) throw CommandError(findings.failure().value(), "");
  const Json rules = rules_argument(engine, arguments);
  const auto character = character_argument(engine, arguments, rules);
  const swords::SwordsCharacter* played = &as_swords(*character, source_name(*arguments.text("FILE")));
  const std::string& name = played->build().choices.name;
  if (arguments.has("--json")) {
    print(to_line(part_json[part](played->play())) + '\n');
  } else {
    print(render({.title = name.empty() ? "Unnamed character" : name,
                  .subtitle = title_of(play_parts[part]),
                  .sections = part_sections[part](swords::Sheet(played->play()))},
                 format_argument(arguments, Format::text), text_style()));
  }
  return Exit::done;
}

}  // namespace

Command dice_command() {
  return {
      "dice",
      "Roll a pool of d10, with the exact chance, or a hit location",
      R"(Each die that reaches the target number is a success. The same seed gives the same dice.

Examples:
  muster dice --pool 8 --tn 7 --need 3
  muster dice --zone swing-torso
  muster dice --pool 6 --zone missile --seed ambush --json)",
      {{"--pool", "How many dice, up to 1000", "N"},
       {"--tn", "The target number, from 2 to 10; by default 7", "T"},
       {"--need", "The successes that pass; by default 1", "K"},
       {"--zone", "Roll where a hit lands: a zone of 'muster list swords target_zones', or missile", "ZONE"},
       {"--seed", "Any text; by default a new one", "SEED"},
       rules_parameter(),
       json_parameter()},
      run_dice};
}

Command play_command() {
  return {"play",
          "Show a Song of Swords character in play: wounds, gear, dice, advances, journal",
          R"(This only shows. 'muster set' records what happens.

Examples:
  muster play ysolde.json
  muster play ysolde.json advances
  muster set ysolde.json 'history+={"do": "award", "arc": 12, "note": "Saved the mill"}'
  muster set ysolde.json 'history+={"do": "advance", "field": "attributes.str", "arc": 6}'
  muster set ysolde.json 'condition.wounds+={"location": "thigh", "side": "left", "level": 2, "pain": 6}'
  muster set ysolde.json condition.fatigue+=2 condition.carry.bodkin=dropped)",
          {file_parameter(),
           {.name = "PART",
            .help = "status, gear, tests, manoeuvres, advances or journal; by default status",
            .suggestions = {play_parts.begin(), play_parts.end()}},
           {.name = "--format",
            .help = "text, markdown or html",
            .value_name = "FORMAT",
            .suggestions = {"text", "markdown", "html"}},
           rules_parameter(),
           json_parameter()},
          run_play};
}

}  // namespace muster::cli
