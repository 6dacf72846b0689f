#include "cli/play_pages.hpp"

#include "core/text.hpp"
#include "swords/combat/manoeuvres.hpp"
#include "swords/combat/tests.hpp"
#include "swords/present/play_views.hpp"
#include "swords/present/words.hpp"

namespace muster::cli {
namespace {

using Cells = std::vector<std::string>;
using swords::number_text;

Grid grid_of(const auto& rows, std::vector<Column> columns, auto cells) {
  Grid grid{std::move(columns)};
  for (const auto& row : rows) grid.rows.push_back(cells(row));
  return grid;
}

std::string rolls_text(const std::vector<swords::Roll>& rolls, auto words) {
  Cells parts;
  parts.reserve(rolls.size());
  for (const swords::Roll& roll : rolls) parts.push_back(words(roll));
  return join(parts, "; ");
}

Fact manoeuvre_fact(const swords::ReadyManoeuvre& ready) {
  const swords::CombatManoeuvre* row = ready.row;
  Cells parts{row && !row->cost.empty() ? say("Costs {}.", row->cost) : "Cost: see your book."};
  if (ready.roll) parts.push_back(say("TN {}.", ready.roll->target_number));
  if (row) parts.insert(parts.end(), {row->when, row->effect});
  if (row && ready.learned == swords::ReadyManoeuvre::Learning::superior && !row->superior.empty())
    parts.push_back("Superior: " + row->superior);
  std::erase(parts, "");
  const std::string_view learned = ready.learned_word();
  return {learned.empty() ? std::string(ready.name) : say("{} ({})", ready.name, learned), join(parts, " "),
          std::string(ready.with)};
}

}  // namespace

std::vector<Section> status_sections(const swords::Sheet& sheet) {
  const swords::Standing& now = sheet.standing;
  const swords::Condition& condition = sheet.play.condition;
  Cells losses{say("Full {}", now.stats[swords::derived::combat_pool])};
  for (const auto& [text, by] : pool_losses(now, condition.prone)) losses.push_back(say("{}: {}", text, by));
  Amount number = 0;
  return {{.blocks = {Facts{
               {{"Combat pool", number_text(now.cp_after_pain), join(losses, "; ")},
                {"Pain", now.pain_is_total ? "total" : number_text(now.total_pain), say("Grit {}", now.grit)},
                {"Bleed", number_text(now.total_bleed)},
                {"Health", number_text(now.health)},
                {"Fatigue", number_text(condition.fatigue), now.fatigue->name},
                {"Mobility", number_text(now.mob)},
                {"Purse", to_text(sheet.play.purse)},
                {"Arc points", number_text(sheet.play.arc.left())}}}}},
          {"Wounds",
           {grid_of(condition.wounds, {{"Index", true}, {"Where"}, {"What"}, {"Note"}},
                    [&](const swords::Wound& wound) {
                      return Cells{number_text(number++), place_text(sheet.build.tables, wound),
                                   wound_text(wound), wound.note};
                    })}}};
}

std::vector<Section> gear_sections(const swords::Sheet& sheet) {
  const auto roll_words = [](const swords::Roll& roll) {
    return say("{} TN {}{}", roll.name, roll.target_number, roll.damage.empty() ? "" : ", " + roll.damage);
  };
  const auto cells = [&](const swords::GearLine& line) {
    return Cells{std::string(line.thing.name), line.stack->id, number_text(line.stack->count),
                 std::string(swords::place_names[static_cast<std::size_t>(line.place)]),
                 rolls_text(line.rolls, roll_words)};
  };
  const swords::Load& load = sheet.standing.load;
  Section section{.blocks = {grid_of(gear_lines(sheet),
                                     {{"Item"}, {"Key"}, {"Count", true}, {"Where"}, {"Rolls"}}, cells),
                             Note{say("Weight {} against Carry {}: {}.", swords::weight_text(load.weight),
                                      load.carry, load.encumbrance->name)}}};
  for (std::string& warning : gear_warnings(sheet)) section.blocks.emplace_back(Note{std::move(warning)});
  return {section};
}

std::vector<Section> test_sections(const swords::Sheet& sheet) {
  const auto words = [](const swords::Roll& roll) { return say("{} with {}", roll.dice, roll.name); };
  return {{"Attributes",
           {grid_of(attribute_tests(sheet), {{"Test"}, {"Dice", true}},
                    [](const swords::Roll& test) { return Cells{test.name, number_text(test.dice)}; })}},
          {"Skills",
           {grid_of(skill_tests(sheet), {{"Skill"}, {"Level", true}, {"Dice"}},
                    [&](const swords::SkillTest& skill) {
                      return Cells{std::string(skill.name), number_text(skill.level),
                                   rolls_text(skill.rolls, words)};
                    })}}};
}

std::vector<Section> manoeuvre_sections(const swords::Sheet& sheet) {
  Facts facts;
  for (const swords::ReadyManoeuvre& ready : manoeuvres_of(sheet)) {
    if (ready.possible) facts.facts.push_back(manoeuvre_fact(ready));
  }
  return {{.blocks = {std::move(facts), Note{"X and Y are the dice that you roll."}}}};
}

std::vector<Section> advance_sections(const swords::Sheet& sheet) {
  const auto cells = [](const swords::Offer& offer) {
    return Cells{
        offer.name,
        number_text(offer.level),
        std::string(swords::deed_names[static_cast<std::size_t>(offer.deed)]),
        offer.field,
        offer.last && offer.last->exact ? say("{} last time", offer.last->arc) : number_text(offer.price),
        offer.reason};
  };
  const Amount saved = std::max<Amount>(0, sheet.play.saved_points);
  std::vector<Section> sections{{.blocks = {Facts{{{"Saved proficiency points", number_text(saved)}}}}}};
  for (const auto& [group, offers] : offer_groups(sheet.play)) {
    sections.push_back(
        {title_of(group),
         {grid_of(offers, {{"What"}, {"Level", true}, {"Do"}, {"Field"}, {"Arc"}, {"Why not"}}, cells)}});
  }
  return sections;
}

std::vector<Section> journal_sections(const swords::Sheet& sheet) {
  const swords::Play& play = sheet.play;
  std::vector<swords::JournalLine> lines = journal_lines(play, play.history.size());
  if (lines.empty()) return {{.blocks = {Note{"Nothing has happened yet."}}}};
  std::ranges::reverse(lines);
  const auto cells = [&](const swords::JournalLine& line) {
    const swords::Entry& entry = play.history[line.last];
    const swords::Outcome& outcome = play.outcomes[line.last];
    return Cells{std::to_string(line.last),
                 std::string(remark(entry, "date")),
                 line.text,
                 line.cost,
                 number_text(outcome.arc_left),
                 to_text(outcome.purse),
                 std::string(remark(entry, "note")),
                 line.fault ? line.fault->message : ""};
  };
  return {{.blocks = {grid_of(lines,
                              {{"Index", true},
                               {"Date"},
                               {"What"},
                               {"Change"},
                               {"Arc", true},
                               {"Purse", true},
                               {"Note"},
                               {"Error"}},
                              cells)}}};
}

}  // namespace muster::cli
