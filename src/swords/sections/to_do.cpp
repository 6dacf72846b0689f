#include "swords/sections/to_do.hpp"

#include "swords/sections/boons_banes.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/talents.hpp"

namespace muster::swords {
namespace {

void add_open(Report& report, std::string_view part, std::string field, Amount left, std::string message) {
  report.to_do.push_back({part, "open", std::move(message), std::move(field), left});
}

/// Few PCP start the score below 0. Until a boon is bought, that is a debt to settle and no mistake.
void list_banes_owed(const Build& build, Report& report) {
  const PerkPoints points = perk_points(build);
  if (points.boons > 0 || points.excess() > 0) return;
  for (const Issue& error : report.errors) {
    if (error.section == "boons_banes" && error.code == "overspent") report.to_do.push_back(error);
  }
}

void list_wealth_points(const Build& build, Report& report) {
  const Amount left = build.budgets.wealth_points.left();
  if (std::ranges::any_of(build.tables.assets,
                          [&](const AssetSize& size) { return size.wealth_points <= left; }))
    add_open(report, "wealth", "assets", left,
             say("You have {} left for assets.", Count{left, "wealth point"}));
}

void list_training(const Build& build, Report& report) {
  const Amount left = build.budgets.proficiencies.left();
  const auto add = [&](std::string field, std::string message) {
    add_open(report, "proficiencies", std::move(field), left, std::move(message));
  };
  const auto can_rise = [](const NumberField& field) { return field.value < field.max; };
  const auto can_learn = [&](const Proficiency& row) { return can_rise(proficiency_field(build, row)); };
  const auto can_join = [&](const School& row) { return school_option(build, row).enabled(); };
  const Count points{left, "proficiency point"};
  if (!build.school) {
    if (left > 0 && std::ranges::any_of(build.tables.schools, can_join))
      add("school", say("You have {} and no school. Choose one, unless you are saving them.", points));
  } else if (can_rise(school_level_field(build))) {
    add("school_level", say("You have {} left, enough for another school level.", points));
  } else if (left >= 0 && std::ranges::any_of(build.tables.proficiencies, can_learn)) {
    add("proficiencies", "You can still take another proficiency.");
  }
}

void list_slots(const Build& build, Report& report) {
  const auto list = [&](std::string field, std::string_view noun, const std::vector<Amount>& by_level,
                        const auto& learned) {
    if (const Amount open = slots_at_level(build, by_level) - std::ssize(learned); open > 0)
      add_open(report, "proficiencies", std::move(field), open,
               say("You have {} to pick.", Count{open, noun}));
  };
  const SchoolLevels& levels = build.tables.school_levels;
  const Choices& choices = build.choices;
  list("talents", "talent", levels.talents, choices.talents);
  list("superior_manoeuvres", "superior manoeuvre", levels.superior_manoeuvres, choices.superior_manoeuvres);
  list("mastery_manoeuvres", "mastery manoeuvre", levels.mastery_manoeuvres, choices.mastery_manoeuvres);
}

}  // namespace

void list_to_do(const Build& build, Report& report) {
  report.list_undone();
  list_banes_owed(build, report);
  list_wealth_points(build, report);
  list_training(build, report);
  list_slots(build, report);
}

}  // namespace muster::swords
