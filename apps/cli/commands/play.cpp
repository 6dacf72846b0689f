#include <algorithm>
#include <cmath>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

Json play_answer(const Engine& engine, std::string_view operation, const Json& arguments) {
  Findings findings;
  Reader request(arguments, findings);
  Result<Json> result = *must(engine.game("swords"))->answer(operation, request);
  return must(findings.failed() ? findings.failure() : std::move(result));
}

/// A member of an answer as text, and empty where it is missing.
std::string shown_at(const Json& object, std::string_view key) {
  const Json* value = object.find(key);
  return !value ? "" : value->as_string() ? *value->as_string() : to_line(*value);
}

const Json::Array& list_at(const Json& object, std::string_view key) {
  static const Json::Array none;
  const Json* value = object.find(key);
  return value && value->as_array() ? *value->as_array() : none;
}

std::string percent_text(double chance) {
  const double percent = std::round(chance * 1000) / 10;
  if (percent == 0 && chance > 0) return "under 0.1%";
  return percent == 100 ? "over 99.9%" : decimal_text(percent) + '%';
}

std::string landing_text(const Json& hit) {
  const std::string first =
      hit.find("missile_die") ? say("Missile die {}. ", shown_at(hit, "missile_die")) : "";
  if (!hit.find("location")) return first + "Muster's tables have no location for that: see your book.";
  return say("{}{}, die {}: {}.", first, shown_at(hit, "zone"), shown_at(hit, "die"), shown_at(hit, "name"));
}

Exit run_dice(const Arguments& arguments) {
  const Engine engine;
  if (!arguments.has("--pool") && !arguments.has("--zone"))
    throw CommandError("Say what to roll: --pool N, --zone ZONE, or both.");
  const std::string seed =
      printable(arguments.text("--seed").value_or(std::to_string(std::random_device{}())));
  Json result = Json::object();
  std::string text;
  if (const auto pool = arguments.integer("--pool", 0, 1000)) {
    const Amount target = arguments.integer("--tn", 2, 10).value_or(7);
    const Amount need = arguments.integer("--need", 0, limits::quantity).value_or(1);
    result = play_answer(engine, "dice",
                         Json().add("pool", *pool).add("tn", target).add("need", need).add("seed", seed));
    std::vector<std::string> dice;
    for (const Json& die : list_at(result, "rolled"))
      dice.push_back(*die.as_integer() >= target ? inked(to_line(die), Ink::good) : to_line(die));
    const Amount count = *result.find("successes")->as_integer();
    text = say("Rolled: {}\n{} {} at TN {}: {}.\n", dice.empty() ? "no dice" : join(dice, " "), count,
               count == 1 ? "success" : "successes", target, count >= need ? "passed" : "failed") +
           say("The chance of at least {} was {}.\n", need,
               need == 0 ? "100%" : percent_text(*result.find("probability")->as_decimal()));
  }
  if (const auto zone = arguments.text("--zone")) {
    Json request =
        Json().add("character", Json().add("game", "swords")).add("rules", rules_argument(engine, arguments));
    const Json hit = play_answer(
        engine, "hit_location",
        request.add("zone", trim(*zone).empty() ? "?" : printable(*zone)).add("seed", seed + " zone"));
    text += printable(landing_text(hit)) + '\n';
    result.add("hit", hit);
  }
  print(arguments.has("--json") ? to_line(result) + '\n' : text);
  return Exit::done;
}

using Cells = std::vector<std::string>;

Grid grid_of(const Json::Array& rows, std::vector<Column> columns, auto cells) {
  Grid grid{std::move(columns)};
  for (const Json& row : rows) grid.rows.push_back(cells(row));
  return grid;
}

std::string rolls_text(const Json& row, auto words) {
  Cells parts;
  for (const Json& roll : list_at(row, "rolls")) parts.push_back(words(roll));
  return join(parts, "; ");
}

std::vector<Section> status_sections(const Json& sheet) {
  const Json& now = *sheet.find("condition");
  const auto at = [&](std::string_view key) { return shown_at(now, key); };
  Cells losses{"Full " + shown_at(*sheet.find("derived"), "cp")};
  for (const Json& loss : list_at(now, "cp_losses"))
    losses.push_back(say("{}: {}", shown_at(loss, "text"), shown_at(loss, "by")));
  Amount number = 0;
  return {{.blocks = {Facts{
               {{"Combat pool", at("cp_after_pain"), join(losses, "; ")},
                {"Pain", at("pain_is_total") == "true" ? "total" : at("total_pain"), "Grit " + at("grit")},
                {"Bleed", at("total_bleed")},
                {"Health", at("health")},
                {"Fatigue", at("fatigue"), at("fatigue_name")},
                {"Mobility", at("mob")},
                {"Purse", shown_at(*sheet.find("purse"), "text")},
                {"Arc points", shown_at(*sheet.find("arc"), "left")}}}}},
          {"Wounds",
           {grid_of(list_at(now, "wounds"), {{"Index", true}, {"Where"}, {"What"}, {"Note"}},
                    [&](const Json& wound) {
                      return Cells{std::to_string(number++), shown_at(wound, "place"),
                                   shown_at(wound, "text"), shown_at(wound, "note")};
                    })}}};
}

std::vector<Section> gear_sections(const Json& gear) {
  const auto roll_words = [](const Json& roll) {
    return say("{} TN {}{}", shown_at(roll, "name"), shown_at(roll, "tn"),
               roll.find("damage") ? ", " + shown_at(roll, "damage") : "");
  };
  Section section{
      .blocks = {grid_of(list_at(gear, "stacks"), {{"Item"}, {"Key"}, {"Count", true}, {"Where"}, {"Rolls"}},
                         [&](const Json& stack) {
                           return Cells{shown_at(stack, "name"), shown_at(stack, "key"),
                                        shown_at(stack, "count"), shown_at(stack, "place"),
                                        rolls_text(stack, roll_words)};
                         }),
                 Note{say("Weight {} against Carry {}: {}.", shown_at(gear, "weight"),
                          shown_at(gear, "carry"), shown_at(gear, "load"))}}};
  for (const Json& warning : list_at(gear, "warnings"))
    section.blocks.emplace_back(Note{*warning.as_string()});
  return {section};
}

std::vector<Section> test_sections(const Json& tests) {
  const auto words = [](const Json& roll) {
    return say("{} with {}", shown_at(roll, "dice"), shown_at(roll, "name"));
  };
  return {{"Attributes",
           {grid_of(list_at(tests, "attributes"), {{"Test"}, {"Dice", true}},
                    [](const Json& test) { return Cells{shown_at(test, "name"), shown_at(test, "dice")}; })}},
          {"Skills",
           {grid_of(list_at(tests, "skills"), {{"Skill"}, {"Level", true}, {"Dice"}}, [&](const Json& skill) {
             return Cells{shown_at(skill, "name"), shown_at(skill, "level"), rolls_text(skill, words)};
           })}}};
}

std::vector<Section> manoeuvre_sections(const Json& list) {
  Facts facts;
  for (const Json& row : *list.as_array()) {
    if (shown_at(row, "possible") != "true") continue;
    Cells parts{row.find("cost") ? say("Costs {}.", shown_at(row, "cost")) : "Cost: see your book."};
    if (const Json* roll = row.find("roll")) parts.push_back(say("TN {}.", shown_at(*roll, "tn")));
    for (const std::string_view key : {"when", "effect"}) {
      if (row.find(key)) parts.push_back(shown_at(row, key));
    }
    if (row.find("superior")) parts.push_back("Superior: " + shown_at(row, "superior"));
    facts.facts.push_back(
        {shown_at(row, "name") + (row.find("learned") ? say(" ({})", shown_at(row, "learned")) : ""),
         join(parts, " "), shown_at(row, "with")});
  }
  return {{.blocks = {std::move(facts), Note{"X and Y are the dice that you roll."}}}};
}

std::vector<Section> advance_sections(const Json& advances) {
  std::vector<Section> sections{
      {.blocks = {Facts{{{"Saved proficiency points", shown_at(advances, "saved_points")}}}}}};
  for (const auto& [group, offers] : *advances.find("groups")->as_object()) {
    sections.push_back(
        {title_of(group),
         {grid_of(*offers.as_array(), {{"What"}, {"Level", true}, {"Do"}, {"Field"}, {"Arc"}, {"Why not"}},
                  [](const Json& offer) {
                    const Json* last = offer.find("last");
                    const Json& entry = *offer.find("entry");
                    return Cells{shown_at(offer, "name"),
                                 shown_at(offer, "level"),
                                 shown_at(entry, "do"),
                                 shown_at(entry, "field"),
                                 last && shown_at(*last, "exact") == "true"
                                     ? shown_at(*last, "arc") + " last time"
                                     : shown_at(offer, "price"),
                                 shown_at(offer, "reason")};
                  })}});
  }
  return sections;
}

std::vector<Section> journal_sections(const Json& journal) {
  Json::Array entries = list_at(journal, "entries");
  if (entries.empty()) return {{.blocks = {Note{"Nothing has happened yet."}}}};
  std::ranges::reverse(entries);
  return {{.blocks = {grid_of(entries,
                              {{"Index", true},
                               {"Date"},
                               {"What"},
                               {"Change"},
                               {"Arc", true},
                               {"Purse", true},
                               {"Note"},
                               {"Error"}},
                              [](const Json& row) {
                                const Json& entry = *row.find("entry");
                                return Cells{shown_at(row, "index"),    shown_at(entry, "date"),
                                             shown_at(row, "text"),     shown_at(row, "cost"),
                                             shown_at(row, "arc_left"), shown_at(row, "purse"),
                                             shown_at(entry, "note"),   shown_at(row, "error")};
                              })}}};
}

constexpr std::array<std::string_view, 6> play_parts{"status",     "gear",     "tests",
                                                     "manoeuvres", "advances", "journal"};
constexpr std::array part_sections{status_sections,    gear_sections,    test_sections,
                                   manoeuvre_sections, advance_sections, journal_sections};

Exit run_play(const Arguments& arguments) {
  const Engine engine;
  Findings findings;
  const Json typed = printable(arguments.text("PART").value_or("status"));
  const std::size_t part = Reader(typed, findings, "PART").one_of(play_parts);
  if (findings.failed()) throw CommandError(findings.failure().value(), "");
  const Json rules = rules_argument(engine, arguments);
  const auto character = character_argument(engine, arguments, rules);
  const Report report = character->report();
  if (report.game != "swords")
    throw CommandError(say("{}: only a Song of Swords character is played here.", *arguments.text("FILE")));
  const Json answer = part == 0 ? character->sheet()
                                : play_answer(engine, say("play_{}", play_parts[part]),
                                              Json().add("character", character->file()).add("rules", rules));
  if (arguments.has("--json")) {
    print(to_line(part == 0 ? *answer.find("condition") : answer) + '\n');
  } else {
    print(render({.title = report.name.empty() ? "Unnamed character" : report.name,
                  .subtitle = title_of(play_parts[part]),
                  .sections = part_sections[part](answer)},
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
