#include "swords/choices/read_entries.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/fields/counters.hpp"
#include "swords/fields/lines.hpp"
#include "swords/fields/rows.hpp"
#include "swords/sections/attributes.hpp"

namespace muster::swords {
namespace {

Field name_field() {
  return {
      {"name", "Name"},
      [](Choices& choices, const Reader& value, const Rulebook&) { choices.name = value.name(); },
      [](const Choices& choices, const Rulebook&) { return Json(choices.name); },
      [](const Build& build, Ledger& ledger) { ledger.add(text_line("name", "Name", build.choices.name)); }};
}

Field rules_field() {
  return {{"rules", "Campaign"},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.rules = Json::shared(value.json());
          },
          [](const Choices& choices, const Rulebook& rules) {
            const bool is_new = choices.rules.is_null() && !rules.imposed;
            return is_new ? Json().add("edition", rules.edition) : if_any(choices.rules);
          },
          list_rules};
}

Field power_level_field() {
  return {{.name = "power_level", .label = "Campaign", .section = "pcp", .options = {"power_level"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.power_level = rules.tables->power_levels.refer(value);
          },
          [](const Choices& choices, const Rulebook& rules) {
            const Tables& tables = *rules.tables;
            const Json chosen = tables.power_levels.saved(choices.power_level);
            const bool is_default = chosen.is_null() && !rules.fixed_power_level;
            return is_default ? Json(tables.power_levels[tables.default_power_level()].id) : chosen;
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add(option_line("power_level", "Power level", build.choices.power_level.unknown,
                                   &build.power_level));
          }};
}

Field pcp_field() {
  return {{"pcp", "Creation points", "pcp", FieldSpec::Shape::map, {"pcp"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (const Category& category : rules.tables->categories)
              choices.pcp.push_back(category.minimum());
            read_numbers(choices.pcp, rules.tables->categories, value, "pcp", choices);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return with_strays(numbers_json(choices.pcp, rules.tables->categories, &Category::minimum), "pcp",
                               choices);
          },
          list_pcp,
          number_counter<&Tables::categories, &Choices::pcp>};
}

Field race_field() {
  return {
      {.name = "race", .label = "Race", .section = "race", .options = {"race"}},
      [](Choices& choices, const Reader& value, const Rulebook& rules) {
        choices.race = rules.tables->races.refer(value);
      },
      [](const Choices& choices, const Rulebook& rules) { return rules.tables->races.saved(choices.race); },
      [](const Build& build, Ledger& ledger) {
        ledger.add(option_line("race", "Race", build.choices.race.unknown, build.race));
      }};
}

Field attributes_field() {
  return {
      {"attributes", "Attributes", "attributes", FieldSpec::Shape::map, {"attributes"}},
      [](Choices& choices, const Reader& value, const Rulebook& rules) {
        const Tables& tables = *rules.tables;
        const Race* race = choices.race ? &tables.races[*choices.race] : nullptr;
        for (const Attribute& attribute : tables.attributes)
          choices.attributes.push_back(lowest_attribute(tables, race, tables.attributes.id_of(attribute)));
        read_numbers(choices.attributes, tables.attributes, value, "attributes", choices);
      },
      [](const Choices& choices, const Rulebook& rules) {
        return with_strays(numbers_json(choices.attributes, rules.tables->attributes, &Attribute::minimum),
                           "attributes", choices);
      },
      list_attributes,
      number_counter<&Tables::attributes, &Choices::attributes>};
}

template <Side Which>
Anatomy perks_anatomy(const Rulebook& rules) {
  return list_of([tables = rules.tables](const Json& entry) {
    Identity identity{words_at(entry, "id")};
    const auto perk = tables->perks(Which).find(identity.kind);
    // Where there can be several, the detail is all that tells them apart.
    if (!perk || tables->perks(Which)[*perk].times > 1) identity.mark = words_at(entry, "detail");
    return identity;
  });
}

Anatomy packets_anatomy(const Rulebook& /*rules*/) {
  return list_of([](const Json& copy) { return Identity{words_at(copy, "id"), words_at(copy, "picks")}; });
}

template <Side Which>
Field perks_field(std::string_view label) {
  return {{key_of(Which), label, "boons_banes", FieldSpec::Shape::list, {key_of(Which)}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (Reader& entry : value.elements())
              choices.perks(Which).push_back(read_perk_entry(entry, rules.tables->perks(Which), Which));
          },
          [](const Choices& choices, const Rulebook& rules) {
            return perks_json(choices.perks(Which), rules.tables->perks(Which));
          },
          [](const Build& build, Ledger& ledger) { list_perks(build, Which, ledger); },
          perk_counter,
          perks_anatomy<Which>};
}

Field bought_skills_field() {
  return {{"bought_skills", "Skills", "skills", FieldSpec::Shape::map, {"skills", "bought_skills"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            read_bought_skills(choices, value, *rules.tables);
          },
          [](const Choices& choices, const Rulebook&) {
            Json bought = Json::object();
            for (const BoughtSkill& skill : choices.bought_skills) bought.add(skill.name.id, skill.levels);
            return with_strays(std::move(bought), "bought_skills", choices);
          },
          list_bought_skills,
          skill_counter};
}

}  // namespace

std::vector<Field> body_rows() {
  return {
      id_row<Field>(),
      name_field(),
      rules_field().merged_as(own_rules_anatomy),
      power_level_field(),
      pcp_field(),
      race_field(),
      attributes_field(),
      perks_field<Side::boons>("Boons"),
      perks_field<Side::banes>("Banes"),
      entries_field<&Choices::packets, read_packet_copy, packet_json>(
          {"packets", "Skills", "skills", FieldSpec::Shape::list, {"packets"}}, list_packets, packet_counter)
          .merged_as(packets_anatomy),
      bought_skills_field(),
  };
}

}  // namespace muster::swords
