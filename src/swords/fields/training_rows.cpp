#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/fields/counters.hpp"
#include "swords/fields/lines.hpp"
#include "swords/fields/rows.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

Amount no_minimum(const Named& /*row*/) { return 0; }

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
  return {{"school_level", "School", "proficiencies", FieldSpec::Shape::single, {"school_level"}},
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
  return {{"proficiencies", "Proficiencies", "proficiencies", FieldSpec::Shape::map, {"proficiencies"}},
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
  return {{key, label, "proficiencies", FieldSpec::Shape::list},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.*Entries = read_learned(value, Listed ? &(*rules.tables.*Rows) : nullptr);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return if_any(learned_json(choices.*Entries, *rules.tables.*Rows));
          },
          [](const Build& build, Ledger& ledger) {
            list_learned(build.choices.*Entries, build.tables.*Rows, ledger);
          },
          nullptr,
          [](const Rulebook&) {
            return list_of(
                [](const Json& entry) { return Identity{words_at(entry, "id"), words_at(entry, "choice")}; });
          }};
}

Field arts_field() {
  return {{.name = "arts",
           .label = "Arts",
           .section = "arts",
           .shape = FieldSpec::Shape::map,
           .numbers = {"arts"}},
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

}  // namespace

std::vector<Field> training_rows() {
  return {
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
  };
}

}  // namespace muster::swords
