#include "swords/sections/attributes.hpp"

namespace muster::swords {
namespace {

Message cap_reason(const Tables& tables) {
  return Message("No attribute can be bought above {} at creation. A racial modifier comes on top.",
                 tables.numbers.attribute_max);
}

Message floor_reason(const Build& build, const Attribute& attribute) {
  const Id<Attribute> id = build.tables.attributes.id_of(attribute);
  const Amount modifier = racial_modifier(build.race, id);
  if (modifier >= 0) return Message("{} cannot be below {}.", attribute.name, attribute.minimum());
  return Message("{} has {} {}, so it must be bought to at least {}.", build.race->name, Signed{modifier},
                 attribute.name, lowest_attribute(build.tables, build.race, id));
}

NumberField attribute_field(const Build& build, const Attribute& attribute) {
  const Tables& tables = build.tables;
  const Id<Attribute> id = tables.attributes.id_of(attribute);
  const Amount level = build.choices.attributes[id.index];
  const auto cost = [&](Amount to) { return attribute_cost(tables, attribute, to); };
  const Amount points = cost(level) + build.budgets.attributes.left();
  const Amount min = lowest_attribute(tables, build.race, id);
  // The spec's MaxAttributeLevelUpsFrom.
  const Amount max = highest_affordable(min, tables.numbers.attribute_max, points, cost);
  const Message reason =
      max >= tables.numbers.attribute_max
          ? cap_reason(tables)
          : Message("{} {} needs {} more than you have. Lower another attribute, or add PCP to {}.",
                    attribute.name, max + 1, Count{cost(max + 1) - points, "point"},
                    build.name_of(category::attributes));
  return {{"attributes", attribute.id}, level, min, max, reason, floor_reason(build, attribute)};
}

/// The spec's CanBuyMoreAttributeLevels.
bool can_buy_a_level(const Build& build) {
  return std::ranges::any_of(build.tables.attributes, [&](const Attribute& attribute) {
    const NumberField field = attribute_field(build, attribute);
    return field.value < field.max;
  });
}

}  // namespace

Amount racial_modifier(const Race* race, Id<Attribute> attribute) {
  return race ? rating_of(race->modifiers.attributes, attribute) : 0;
}

Amount lowest_attribute(const Tables& tables, const Race* race, Id<Attribute> attribute) {
  const Amount minimum = tables.attributes[attribute].minimum();
  return std::clamp(minimum - racial_modifier(race, attribute), minimum, limits::quantity);
}

Amount attribute_cost(const Tables& tables, const Attribute& attribute, Amount level) {
  if (attribute.magic) return level;
  const std::vector<Amount>& costs = tables.numbers.attribute_costs;
  // A level past the table is an error already, and is charged a point a level.
  return at_level(costs, level) + std::max<Amount>(0, level - std::ssize(costs));
}

void tally_attributes(const Build& build, Budget& budget) {
  budget.total = build.points(category::attributes);
  for (const Attribute& attribute : build.tables.attributes) {
    const Amount level = build.choices.attributes[build.tables.attributes.id_of(attribute).index];
    budget.spent += attribute_cost(build.tables, attribute, level);
  }
}

void check_attributes(const Build& build, Report& report) {
  const Tables& tables = build.tables;
  report_strays(build, report, "attributes", "attributes");
  for (const Attribute& attribute : tables.attributes) {
    const Id<Attribute> id = tables.attributes.id_of(attribute);
    const Amount level = build.choices.attributes[id.index];
    if (level < lowest_attribute(tables, build.race, id))
      report.error("attributes", "below_minimum", "attributes." + attribute.id,
                   floor_reason(build, attribute).text());
    if (level > tables.numbers.attribute_max) {
      report.error("attributes", "above_maximum", "attributes." + attribute.id,
                   say("{} is {}. {}", attribute.name, level, cap_reason(tables).text()));
    }
  }
  const Budget& budget = build.budgets.attributes;
  if (budget.left() < 0) {
    report.overspent(
        "attributes", budget.left(),
        say("The attributes cost {} and you have {}: {} too many. Lower one, or add PCP to {}.",
            Count{budget.spent, "point"}, budget.total, -budget.left(), build.name_of(category::attributes)));
  }
  if (budget.left() > 0 && can_buy_a_level(build))
    report.unspent("attributes", budget.left(),
                   say("You have {} left to spend.", Count{budget.left(), "attribute point"}));
}

void add_attribute_fields(const Build& build, Fields& fields) {
  for (const Attribute& attribute : build.tables.attributes)
    fields.numbers.push_back(attribute_field(build, attribute));
}

}  // namespace muster::swords
