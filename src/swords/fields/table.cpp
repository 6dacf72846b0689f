#include "swords/fields/table.hpp"

#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/choices/rule_notes.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/fields/counters.hpp"
#include "swords/fields/lines.hpp"
#include "swords/play/fields.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

using enum FieldSpec::Shape;

Amount no_minimum(const Named& /*row*/) { return 0; }

Field name_field() {
  return {
      {"name", "Name"},
      [](Choices& choices, const Reader& value, const Rulebook&) { choices.name = value.name(); },
      [](const Choices& choices, const Rulebook&) { return Json(choices.name); },
      [](const Build& build, Ledger& ledger) { ledger.add(text_line("name", "Name", build.choices.name)); }};
}

Field rules_field() {
  return {{"rules", "Campaign"},
          [](Choices& choices, const Reader& value, const Rulebook&) { choices.rules = value.json(); },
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
  return {{"pcp", "Creation points", "pcp", map, {"pcp"}},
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
      {"attributes", "Attributes", "attributes", map, {"attributes"}},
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
Field perks_field(std::string_view label) {
  return {{key_of(Which), label, "boons_banes", list, {key_of(Which)}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (Reader& entry : value.elements())
              choices.perks(Which).push_back(read_perk_entry(entry, rules.tables->perks(Which), Which));
          },
          [](const Choices& choices, const Rulebook& rules) {
            return perks_json(choices.perks(Which), rules.tables->perks(Which));
          },
          [](const Build& build, Ledger& ledger) { list_perks(build, Which, ledger); },
          perk_counter};
}

/// A list whose entries are each read and written alone.
template <auto Entries, auto ReadEntry, auto WriteEntry>
Field entries_field(FieldSpec spec, void (*list_entries)(const Build&, Ledger&),
                    Result<Counter> (*counter)(const Build&, FieldName)) {
  return {std::move(spec),
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (Reader& entry : value.elements())
              (choices.*Entries).push_back(ReadEntry(entry, *rules.tables));
          },
          [](const Choices& choices, const Rulebook& rules) {
            return json_list(choices.*Entries,
                             [&](const auto& entry) { return WriteEntry(entry, *rules.tables); });
          },
          list_entries, counter};
}

Field bought_skills_field() {
  return {{"bought_skills", "Skills", "skills", map, {"skills", "bought_skills"}},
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

Field social_class_field() {
  return {{"social_class", "Class and wealth", "wealth", single, {}, {"social_class", "class_and_wealth"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.social_class = rules.tables->classes.refer(value);
            if (!choices.social_class && !choices.social_class.unknown)
              choices.social_class.id = rules.tables->lowest_class();
          },
          [](const Choices& choices, const Rulebook& rules) {
            return rules.tables->classes.saved(choices.social_class);
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add(option_line("social_class", "Class", build.choices.social_class.unknown,
                                   &build.social_class));
          }};
}

Field wealth_field() {
  return {{"wealth", "Class and wealth", "wealth", single, {}, {"wealth", "class_and_wealth"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.wealth = rules.tables->classes.refer(value);
            if (!choices.wealth && !choices.wealth.unknown) choices.wealth.id = choices.social_class.id;
          },
          [](const Choices& choices, const Rulebook& rules) {
            return rules.tables->classes.saved(choices.wealth);
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add(option_line("wealth", "Wealth", build.choices.wealth.unknown, &build.wealth));
          }};
}

Field class_boons_field() {
  return {{"class_boons", "Class and wealth", "wealth", list},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            for (const Reader& boon : value.elements()) {
              if (Ref<Perk> ref = rules.tables->boons.refer(boon); ref || ref.unknown)
                choices.class_boons.push_back(std::move(ref));
            }
          },
          [](const Choices& choices, const Rulebook& rules) {
            return json_list(choices.class_boons,
                             [&](const Ref<Perk>& boon) { return rules.tables->boons.saved(boon); });
          },
          list_class_boons};
}

Field school_field() {
  return {{.name = "school", .label = "School", .section = "proficiencies", .options = {"school"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.school = rules.tables->schools.refer(value);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return rules.tables->schools.saved(choices.school);
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add(option_line("school", "School", build.choices.school.unknown, build.school));
          }};
}

Field school_bonus_field() {
  return {
      {.name = "school_bonus", .label = "School", .section = "proficiencies", .options = {"school_bonus"}},
      [](Choices& choices, const Reader& value, const Rulebook& rules) {
        choices.school_bonus = trim(value.name());
        if (!choices.school) return;
        const Table<SchoolBonus>& offers = rules.tables->schools[*choices.school].choose_one;
        if (const auto offer = offers.find(choices.school_bonus)) choices.school_bonus = offers[*offer].id;
      },
      [](const Choices& choices, const Rulebook&) { return if_any(choices.school_bonus); },
      [](const Build& build, Ledger& ledger) {
        const SchoolBonus* bonus = picked_bonus(build);
        const std::string& typed = build.choices.school_bonus;
        const auto unknown = bonus || typed.empty() ? std::nullopt : std::optional(Unknown{typed});
        ledger.add(option_line("school_bonus", "School bonus", unknown, bonus));
      }};
}

Field level_field() {
  return {{"school_level", "School", "proficiencies", single, {"school_level"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.school_level = value.quantity(choices.school ? rules.tables->school_levels.lowest : 0);
          },
          [](const Choices& choices, const Rulebook&) {
            return choices.school || choices.school_level > 0 ? Json(choices.school_level) : Json();
          },
          [](const Build& build, Ledger& ledger) {
            ledger.add({"school_level", "School level", "the school level", Measure::level,
                        build.choices.school_level});
          },
          school_level_counter};
}

Field proficiencies_field() {
  return {{"proficiencies", "Proficiencies", "proficiencies", map, {"proficiencies"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.proficiencies.resize(rules.tables->proficiencies.size());
            read_numbers(choices.proficiencies, rules.tables->proficiencies, value, "proficiencies", choices);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return with_strays(numbers_json(choices.proficiencies, rules.tables->proficiencies, no_minimum),
                               "proficiencies", choices);
          },
          list_proficiencies,
          number_counter<&Tables::proficiencies, &Choices::proficiencies>};
}

/// `Rows` is where their names are. A list that is not `Listed` holds only the player's own words.
template <auto Entries, auto Rows, bool Listed = true>
Field learned_field(std::string_view key, std::string_view label) {
  return {{key, label, "proficiencies", list},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.*Entries = read_learned(value, Listed ? &(*rules.tables.*Rows) : nullptr);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return if_any(learned_json(choices.*Entries, *rules.tables.*Rows));
          },
          [](const Build& build, Ledger& ledger) {
            list_learned(build.choices.*Entries, build.tables.*Rows, ledger);
          }};
}

Field arts_field() {
  return {{"arts", "Arts", "arts", map, {"arts"}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.arts.resize(rules.tables->arts.size());
            read_numbers(choices.arts, rules.tables->arts, value, "arts", choices);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return if_any(
                with_strays(numbers_json(choices.arts, rules.tables->arts, no_minimum), "arts", choices));
          },
          list_arts,
          number_counter<&Tables::arts, &Choices::arts>};
}

template <auto Texts, const auto& Keys>
Field story_field(std::string_view key, std::string_view label) {
  return {
      {key, label},
      [](Choices& choices, const Reader& value, const Rulebook&) {
        choices.*Texts = read_story(value, Keys);
      },
      [](const Choices& choices, const Rulebook&) { return if_any(story_json(choices.*Texts, Keys)); },
      [](const Build& build, Ledger& ledger) { list_story(story_json(build.choices.*Texts, Keys), ledger); }};
}

Field rule_notes_field() {
  return {{"rule_notes", "Notes on the rules"},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.rule_notes = read_rule_notes(value);
          },
          [](const Choices& choices, const Rulebook&) { return rule_notes_json(choices.rule_notes); },
          [](const Build& build, Ledger& ledger) {
            for (const RuleNote& note : build.choices.rule_notes)
              ledger.add(text_line("rule_notes." + note.name, "Note on " + note.name, note.text));
          }};
}

}  // namespace

const std::vector<Field>& field_table() {
  static const std::vector<Field> table{
      name_field(),
      rules_field(),
      power_level_field(),
      pcp_field(),
      race_field(),
      attributes_field(),
      perks_field<Side::boons>("Boons"),
      perks_field<Side::banes>("Banes"),
      entries_field<&Choices::packets, read_packet_copy, packet_json>(
          {"packets", "Skills", "skills", list, {"packets"}}, list_packets, packet_counter),
      bought_skills_field(),
      social_class_field(),
      wealth_field(),
      class_boons_field(),
      entries_field<&Choices::assets, read_asset, asset_json>(
          {"assets", "Assets", "wealth", list, {"assets", "bought_assets"}}, list_assets, asset_counter),
      entries_field<&Choices::inventory, read_possession, possession_json>(
          {"inventory", "Equipment", "inventory", list, {"inventory"}}, list_inventory, item_counter),
      school_field(),
      school_bonus_field(),
      level_field(),
      proficiencies_field(),
      learned_field<&Choices::talents, &Tables::talents>("talents", "Talents"),
      learned_field<&Choices::superior_manoeuvres, &Tables::manoeuvres>("superior_manoeuvres",
                                                                        "Superior manoeuvres"),
      learned_field<&Choices::mastery_manoeuvres, &Tables::manoeuvres, false>("mastery_manoeuvres",
                                                                              "Mastery manoeuvres"),
      arts_field(),
      story_field<&Choices::biography, biography_keys>("biography", "Biography"),
      story_field<&Choices::arcs, arc_keys>("arcs", "Arcs"),
      rule_notes_field(),
      history_field(),
      condition_field(),
  };
  return table;
}

Result<Choices> read_choices(const Json& file, const Rulebook& rules) {
  Findings findings;
  Reader reader(file, findings);
  if (!check_format(reader)) return findings.failure();
  Choices choices;
  choices.unknown_keys = read_fields(field_table(), reader, choices, rules);
  if (findings.failed()) return findings.failure();
  choices.warnings = findings.warnings();
  return choices;
}

Json choices_json(const Choices& choices, const Rulebook& rules) {
  return write_fields(field_table(), "swords", choices, rules);
}

Ledger choices_ledger(const Build& build) {
  Ledger ledger;
  list_fields(field_table(), build, ledger);
  list_unknown_keys(build.choices.unknown_keys, ledger);
  for (const Stray& stray : build.choices.strays) {
    ledger.add({.id = say("{}.?{}", stray.map, stray.key.typed),
                .label = in_quotes(stray.key.typed),
                .phrase = "the unknown " + in_quotes(stray.key.typed)});
  }
  return ledger;
}

}  // namespace muster::swords
