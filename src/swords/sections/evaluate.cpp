#include "swords/sections/evaluate.hpp"

#include "swords/sections/arts.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/bans.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/pcp.hpp"
#include "swords/sections/race.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/skills.hpp"
#include "swords/sections/talents.hpp"
#include "swords/sections/to_do.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

constexpr std::array field_sections{
    add_pcp_fields,    add_race_field,       add_attribute_fields, add_perk_fields,   add_skill_fields,
    add_wealth_fields, add_inventory_fields, add_school_fields,    add_talent_fields, add_art_fields};

void check_sections(const Build& build, Report& report) {
  for (const auto check_section :
       {check_pcp, check_race, check_attributes, check_boons_banes, check_skills, check_wealth,
        check_inventory, check_burden, check_school, check_talents, check_arts})
    check_section(build, report);
}

}  // namespace

Report check(const Build& build) {
  Report report{.game = "swords",
                .name = build.choices.name,
                .rules = rules_json(build.rules),
                .rules_text = rules_text(build.rules)};
  for (const Budget* budget : build.budgets.all()) report.budgets.push_back(*budget);
  for (const Budget& budget : art_budgets(build)) report.budgets.push_back(budget);
  check_bans(build, report);
  check_sections(build, report);
  report.unknown_keys(build.rules.warnings);
  report.unknown_keys(build.choices.warnings);
  list_to_do(build, report);
  return report;
}

std::vector<Issue> errors_of(const Build& build) {
  Report report;
  check_sections(build, report);
  return std::move(report.errors);
}

Fields form_fields(const Build& build) {
  const Tables& tables = build.tables;
  Fields fields;
  fields.numbers.reserve(tables.categories.size() + tables.attributes.size() + tables.boons.size() +
                         tables.banes.size() + tables.packets.size() + build.skills.size() +
                         2 * tables.assets.size() + tables.items.size() + tables.proficiencies.size() + 1);
  for (const auto add_section : field_sections) add_section(build, fields);
  return fields;
}

std::optional<NumberField> form_number(const Build& build, FieldName name) {
  for (const auto add_section : field_sections) {
    Fields fields;
    add_section(build, fields);
    if (const NumberField* field = fields.number(name)) return *field;
  }
  return std::nullopt;
}

}  // namespace muster::swords
