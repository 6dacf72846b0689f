#include "arena/field_table.hpp"

#include <limits>

#include "arena/roll_fields.hpp"
#include "core/game.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

template <auto Chosen, auto Rows>
Field option_field(std::string_view key, std::string_view label) {
  return {{.name = key, .label = label, .section = key, .options = {key}},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.*Chosen = (rules.*Rows).refer(value);
          },
          [](const Choices& choices, const Rulebook& rules) { return (rules.*Rows).saved(choices.*Chosen); },
          [](const Build& build, Ledger& ledger) {
            const auto& chosen = build.choices.*Chosen;
            const std::string heading(ledger.heading());
            const Named* row = chosen ? &(build.rules.*Rows)[*chosen] : nullptr;
            ledger.add(option_line(fold(heading), heading, chosen.unknown, row));
          }};
}

Counter counter_of(const Build& build, FieldName name, std::function<int&(Choices&)> place) {
  return {.field = *form_fields(build).number(name),
          .file_with =
              [&build, place = std::move(place)](Amount value) {
                Choices choices = build.choices;
                place(choices) = static_cast<int>(value);
                return choices_json(choices, build.rules);
              },
          .least = -limits::quantity};
}

template <int Choices::* Number, Amount Least, Amount Most>
Field number_field(std::string_view key, std::string_view label, std::string_view section) {
  return {{.name = key, .label = label, .section = section, .numbers = {key}},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.*Number = static_cast<int>(value.integer(Least, Most));
          },
          [](const Choices& choices, const Rulebook&) { return Json(choices.*Number); },
          [](const Build& build, Ledger& ledger) {
            const std::string heading(ledger.heading());
            Line line = text_line(fold(heading), heading, std::to_string(build.choices.*Number));
            line.measure = Measure::option;
            ledger.add(std::move(line));
          },
          [](const Build& build, FieldName typed) -> Result<Counter> {
            return counter_of(build, typed, [](Choices& choices) -> int& { return choices.*Number; });
          }};
}

template <std::string Choices::* Text, bool IsName>
Field text_field(std::string_view key, std::string_view label) {
  return {{key, label, IsName ? key : ""},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.*Text = IsName ? value.name() : value.text();
          },
          [](const Choices& choices, const Rulebook&) {
            return IsName ? Json(choices.*Text) : if_any(choices.*Text);
          },
          [](const Build& build, Ledger& ledger) {
            const std::string heading(ledger.heading());
            ledger.add(text_line(fold(heading), heading, build.choices.*Text));
          }};
}

Field rules_field() {
  return {{"rules", "Rules"},
          [](Choices& choices, const Reader& value, const Rulebook&) { choices.rules = value.json(); },
          [](const Choices& choices, const Rulebook&) { return if_any(choices.rules); },
          [](const Build& build, Ledger& ledger) { list_house_rules(build.house, build.rules, ledger); }};
}

Field state_field() {
  return {{"state", "Roll"},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.state = read_state(value);
            if (choices.race && !choices.recorded && !value.present())
              value.fail("is missing. Every roll is replayed from it: give an odd number up to 4294967295.");
          },
          [](const Choices& choices, const Rulebook&) {
            return choices.state == 0 ? Json() : Json(choices.state);
          },
          [](const Build& build, Ledger& ledger) {
            if (build.choices.state == 0) return;
            ledger.add({.id = "state",
                        .label = "Roll number",
                        .phrase = "the roll",
                        .measure = Measure::option,
                        .text = say("no. {}", build.choices.state)});
          }};
}

void read_bonus(Choices& choices, const Reader& bonus, const Rulebook& rules) {
  std::array<bool, attribute_count> seen{};
  for (const auto& [key, points] : bonus.members()) {
    const Ref<Named> attribute = rules.attributes.refer(key, bonus.findings());
    if (!attribute) {
      choices.unknown_bonus.emplace_back(*attribute.unknown, points.json());
      continue;
    }
    const std::size_t at = attribute.id->index;
    if (seen[at]) points.fail(say("{} is given twice.", rules.attribute(at).name));
    seen[at] = true;
    choices.bonus[at] = static_cast<int>(points.modifier());
  }
}

Json write_bonus(const Choices& choices, const Rulebook& rules) {
  Json bonus = bonus_json(choices.bonus, rules);
  for (const auto& [unknown, points] : choices.unknown_bonus) bonus.add(unknown.typed, points);
  return bonus;
}

void list_bonus(const Build& build, Ledger& ledger) {
  for (std::size_t at = 0; at < attribute_count; ++at) {
    const Named& attribute = build.rules.attribute(at);
    ledger.add({"bonus." + attribute.id, attribute.name, "the bonus to " + attribute.name, Measure::level,
                build.choices.bonus[at]});
  }
  for (const auto& [unknown, points] : build.choices.unknown_bonus)
    ledger.add(
        {"bonus.?" + unknown.typed, in_quotes(unknown.typed), "the unknown " + in_quotes(unknown.typed)});
}

Result<Counter> bonus_counter(const Build& build, FieldName typed) {
  const std::optional<Id<Named>> id = build.rules.attributes.find(typed.id);
  if (!id) return refused(typed.text(), build.rules.attributes.unknown(typed.id).message);
  return counter_of(build, {typed.group, build.rules.attributes[*id].id},
                    [at = id->index](Choices& choices) -> int& { return choices.bonus[at]; });
}

void list_outcome(const Build& build, Ledger& ledger) {
  const auto add = [&](const std::string& id, std::string label, Amount amount) {
    ledger.add({.id = "sheet." + id, .label = std::move(label), .measure = Measure::level, .amount = amount});
  };
  ledger.effects("Attributes");
  for (std::size_t at = 0; build.roll && at < attribute_count; ++at)
    add("attributes." + build.rules.attribute(at).id, build.rules.attribute(at).name, build.attributes()[at]);
  ledger.effects("Derived values");
  if (!build.roll) return;
  const Derived derived = build.derived();
  add("level", "Level", build.level());
  add("experience", "Experience", build.experience());
  add("bonus_points", "Bonus points rolled", build.roll->bonus_points);
  add("health", "Health", build.health().value_or(0));
  add("spell_points", "Spell points", derived.spell_points);
  add("fatigue", "Fatigue", derived.fatigue);
  add("derived.damage", "Damage", derived.damage);
  add("derived.max_kilos", "Kilos carried at most", derived.max_kilos);
  add("derived.magic_defence", "Magic defence", derived.magic_defence);
  add("derived.to_hit", "To hit and to defend", derived.agility);
  add("derived.heal_mod", "Healing", derived.health);
  add("derived.charisma", "Charisma", derived.charisma);
  add("gold", "Gold", build.gold().value_or(0));
  const auto add_name = [&](const std::string& id, std::string label, std::string name) {
    ledger.add({.id = "sheet." + id,
                .label = std::move(label),
                .measure = Measure::option,
                .text = std::move(name)});
  };
  if (!build.saved())
    add_name("weapon", "Starting weapon", build.rules.starting_weapon(*build.vocation).name);
  if (build.home_city()) add_name("home_city", "Home city", build.rules.city_name(*build.home_city()));
}

}  // namespace

const std::vector<Field>& field_table() {
  static const std::vector<Field> table{
      id_row<Field>(),
      text_field<&Choices::name, true>("name", "Name"),
      rules_field().merged_as(own_rules_anatomy),
      option_field<&Choices::vocation, &Rulebook::classes>("class", "Class"),
      option_field<&Choices::race, &Rulebook::races>("race", "Race"),
      option_field<&Choices::gender, &Rulebook::genders>("gender", "Gender"),
      option_field<&Choices::dice, &Rulebook::dice>("dice", "Dice"),
      recorded_field(),
      state_field(),
      number_field<&Choices::rerolls, 0, reroll_limit>("rerolls", "Rerolls", "dice"),
      rolled_as_field(),
      found_field(),
      {{"bonus", "Bonus points", "bonus", FieldSpec::Shape::map, {"bonus"}},
       read_bonus,
       write_bonus,
       list_bonus,
       bonus_counter},
      other_rolls_field(),
      number_field<&Choices::portrait, -limits::quantity, limits::quantity>("portrait", "Portrait",
                                                                            "portrait"),
      text_field<&Choices::notes, false>("notes", "Notes").merged_as([](const Rulebook&) {
        return Anatomy{Anatomy::Kind::prose};
      }),
  };
  return table;
}

Json bonus_json(const Attributes& bonus, const Rulebook& rules) {
  Json points = Json::object();
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (bonus[at] != 0) points.add(rules.attribute(at).id, bonus[at]);
  }
  return points;
}

std::uint32_t read_state(const Reader& value) {
  if (!value.present()) return 0;
  const auto state =
      static_cast<std::uint32_t>(value.integer(0, std::numeric_limits<std::uint32_t>::max(), 1));
  if (!is_usable_state(state))
    value.fail(say("{} is a multiple of 65,536, from which the game's dice barely change. Use an odd number.",
                   state));
  return state;
}

Result<Choices> read_choices(const Json& file, const Rulebook& rules) {
  return read_file<Choices>(field_table(), file, rules);
}

Json choices_json(const Choices& choices, const Rulebook& rules) {
  return write_fields(field_table(), "arena", choices, rules);
}

void list_house_rules(const HouseRules& house, const Rulebook& rules, Ledger& ledger) {
  ledger.add(option_line("rules.dice", "Required dice", {}, house.dice ? &rules.row(*house.dice) : nullptr));
  if (!house.max_rerolls) return;
  const Named limit{.name = say("{}", Count{*house.max_rerolls, "reroll"})};
  ledger.add(option_line("rules.max_rerolls", "Limit", {}, &limit));
}

Ledger ledger_of(const Build& build) {
  Ledger ledger;
  list_fields(field_table(), build, ledger);
  list_unknown_keys(build.choices.unknown_keys, ledger);
  list_outcome(build, ledger);
  list_verdict(check(build), ledger);
  return ledger;
}

}  // namespace muster::arena
