#include "swords/sections/school.hpp"

#include "core/text.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view school_section = "proficiencies";

const ProficiencyCost& prices(const Build& build) {
  return build.tables.proficiency_costs[build.rules.options.proficiency_cost];
}

Message refusal(const Build& build, const School& school) {
  for (const Id<Perk> id : school.forbidden_banes) {
    const Perk& bane = build.tables.banes[id];
    if (build.owned_perks.has(bane))
      return Message("{} takes no one with {}. Remove that bane first.", school.name, bane.name);
  }
  return {};
}

Message slots_reason(const School& school) {
  return Message("{} teaches at most {} proficiencies. Drop one, or choose a school with more slots.",
                 school.name, school.slots);
}

Message floor_reason(const Tables& tables) {
  return Message("With a school, the level is at least {}.", tables.school_levels.lowest);
}

Message level_cap_reason(const Tables& tables) {
  return Message("The highest school level is {}.", tables.school_levels.highest());
}

Message level_cap_reason(const Proficiency& proficiency) {
  if (proficiency.max_levels == 1)
    return Message("{} is bought once, and then works at your school level.", proficiency.name);
  return Message("{} has at most {} levels.", proficiency.name, proficiency.max_levels);
}

void check_bonus(const Build& build, Report& report) {
  const std::string& typed = build.choices.school_bonus;
  if (picked_bonus(build)) return;
  std::vector<std::string> offers;
  for (const SchoolBonus& bonus : build.school->choose_one) offers.push_back(in_quotes(bonus.name));
  if (!typed.empty()) {
    report.error(school_section, "unknown_id", "school_bonus",
                 say("{} has no bonus {} to pick. It offers {}.", build.school->name, in_quotes(typed),
                     offers.empty() ? "none" : either(offers)));
  } else if (!offers.empty()) {
    report.warning(school_section, "unused_pick", "school_bonus",
                   say("{} still has a bonus for you to pick: {}.", build.school->name, either(offers)));
  }
}

void check_with_school(const Build& build, const School& school, Report& report) {
  const Tables& tables = build.tables;
  if (const Message refused = refusal(build, school); !refused.empty())
    report.error(school_section, "locked", "school", refused.text());
  check_bonus(build, report);
  const Amount level = build.choices.school_level;
  if (level < tables.school_levels.lowest)
    report.error(school_section, "below_minimum", "school_level", floor_reason(tables).text());
  if (level > tables.school_levels.highest())
    report.error(school_section, "above_maximum", "school_level", level_cap_reason(tables).text());
  for (const Proficiency& proficiency : tables.proficiencies) {
    if (build.choices.proficiencies[tables.proficiencies.id_of(proficiency).index] > proficiency.max_levels)
      report.error(school_section, "above_maximum", "proficiencies." + proficiency.id,
                   level_cap_reason(proficiency).text());
  }
  const Amount count = training_of(build.choices).proficiencies;
  if (count > school.slots && !prices(build).past_slots)
    report.error(school_section, "too_many", "proficiencies",
                 say("You have {} proficiencies. {}", count, slots_reason(school).text()));
  if (const Budget& budget = build.budgets.proficiencies; budget.left() < 0) {
    report.overspent(school_section, budget.left(),
                     say("School, level and proficiencies cost {} and you have {}: {} too many. Drop some, "
                         "or add PCP to {}.",
                         Count{budget.spent, "point"}, budget.total, -budget.left(),
                         build.name_of(category::proficiencies)));
  }
}

}  // namespace

Training training_of(const Choices& choices) {
  Training training;
  for (const Amount levels : choices.proficiencies) {
    training.proficiencies += levels > 0 ? 1 : 0;
    training.levels += levels;
  }
  return training;
}

Amount training_cost(const Build& build, const School& school, Training training) {
  const ProficiencyCost& price = prices(build);
  const bool human = build.race && build.race->human;
  const Amount past_slots = price.past_slots ? std::max<Amount>(0, training.proficiencies - school.slots) : 0;
  const Amount cost = (training.levels - past_slots) * (human ? price.human : price.other) +
                      past_slots * price.past_slots.value_or(0);
  return std::max<Amount>(0, cost - (human ? price.human_discount : 0));
}

Amount school_level_cost(const Tables& tables, Amount level) {
  return level > 0 ? at_level(tables.school_levels.costs, level) : 0;
}

const SchoolBonus* picked_bonus(const Build& build) {
  if (!build.school || build.choices.school_bonus.empty()) return nullptr;
  const auto id = build.school->choose_one.find(build.choices.school_bonus);
  return id ? &build.school->choose_one[*id] : nullptr;
}

Option school_option(const Build& build, const School& school) {
  // A broken requirement is further out of reach than any sum of points, and points further than money.
  constexpr Amount point_weight = price_limit.copper + 1;
  constexpr Amount most_points = limits::quantity;
  if (const Message refused = refusal(build, school); !refused.empty())
    return {school.id, (most_points + 1) * point_weight, refused};

  const Amount level = std::max(build.choices.school_level, build.tables.school_levels.lowest);
  const Amount cost = school.cost + school_level_cost(build.tables, level) +
                      training_cost(build, school, training_of(build.choices));
  const Amount points = build.budgets.proficiencies.total;
  if (cost > points) {
    return {school.id, std::min(cost - points, most_points) * point_weight,
            Message("{}{} costs {}; you have {}. Add PCP to {}.", school.name,
                    cost > school.cost ? ", with your level and proficiencies," : "", Count{cost, "point"},
                    points, build.name_of(category::proficiencies))};
  }
  const Amount money =
      std::max<Amount>(0, build.budgets.money.left() + (build.school ? build.school->fee.copper : 0));
  return {
      school.id, school.fee.copper - money,
      Message("{} has a fee of {}; you have {}. Return some gear, liquidate an asset, or raise your wealth.",
              school.name, school.fee, Money{money})};
}

NumberField school_level_field(const Build& build) {
  const Tables& tables = build.tables;
  const Amount level = build.choices.school_level;
  if (!build.school) return {{"school_level"}, level, 0, 0, Message("Choose a school first.")};
  const auto cost = [&](Amount to) { return school_level_cost(tables, to); };
  const Amount points = cost(level) + build.budgets.proficiencies.left();
  const Amount min = tables.school_levels.lowest;
  const Amount max = highest_affordable(min, tables.school_levels.highest(), points, cost);
  const Message reason =
      max == tables.school_levels.highest()
          ? level_cap_reason(tables)
          : Message("Level {} needs {} more than you have. Drop a proficiency, or add PCP to {}.", max + 1,
                    Count{cost(max + 1) - points, "point"}, build.name_of(category::proficiencies));
  return {{"school_level"}, level, min, max, reason, min > 0 ? floor_reason(tables) : Message()};
}

NumberField proficiency_field(const Build& build, const Proficiency& proficiency) {
  const Amount levels = build.choices.proficiencies[build.tables.proficiencies.id_of(proficiency).index];
  const FieldName name{"proficiencies", proficiency.id};
  if (!build.school) return {name, levels, 0, 0, Message("Choose a school first.")};
  const Training all = training_of(build.choices);
  const Training others{all.proficiencies - (levels > 0 ? 1 : 0), all.levels - levels};
  if (others.proficiencies >= build.school->slots && !prices(build).past_slots)
    return {name, levels, 0, 0, slots_reason(*build.school)};

  const auto cost = [&](Amount to) {
    return training_cost(build, *build.school, {others.proficiencies + (to > 0 ? 1 : 0), others.levels + to});
  };
  const Amount points = cost(levels) + build.budgets.proficiencies.left();
  const Amount max = highest_affordable(0, proficiency.max_levels, points, cost);
  if (max == proficiency.max_levels) return {name, levels, 0, max, level_cap_reason(proficiency)};
  return {
      name, levels, 0, max,
      Message("{} needs {} more than you have. Lower your school level, or add PCP to {}.", proficiency.name,
              Count{cost(max + 1) - points, "point"}, build.name_of(category::proficiencies))};
}

void tally_school(const Build& build, Budget& budget) {
  budget.total = build.points(category::proficiencies);
  if (!build.school) return;
  budget.spent = build.school->cost + school_level_cost(build.tables, build.choices.school_level) +
                 training_cost(build, *build.school, training_of(build.choices));
}

void check_school(const Build& build, Report& report) {
  report_strays(build, report, school_section, "proficiencies");
  if (build.school) return check_with_school(build, *build.school, report);
  const Choices& choices = build.choices;
  if (report_unknown(report, school_section, "school", choices.school)) return;
  if (choices.school_level > 0 || training_of(choices).levels > 0 || !choices.school_bonus.empty())
    report.error(school_section, "no_school", "school",
                 "A school level, a school bonus and proficiencies all need a school. Choose one first.");
}

void add_school_fields(const Build& build, Fields& fields) {
  ChoiceField& schools = fields.add_choice({"school"}, chosen_id(build.tables.schools, build.choices.school));
  for (const School& school : build.tables.schools) schools.options.push_back(school_option(build, school));

  const SchoolBonus* picked = picked_bonus(build);
  ChoiceField& bonuses = fields.add_choice({"school_bonus"}, picked ? std::string_view(picked->id) : "");
  if (build.school) {
    for (const SchoolBonus& bonus : build.school->choose_one) bonuses.options.push_back({bonus.id});
  }

  fields.numbers.push_back(school_level_field(build));
  for (const Proficiency& proficiency : build.tables.proficiencies)
    fields.numbers.push_back(proficiency_field(build, proficiency));
}

}  // namespace muster::swords
