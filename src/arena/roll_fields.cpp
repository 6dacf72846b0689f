#include "arena/roll_fields.hpp"

namespace muster::arena {

Field recorded_field() {
  return {{.name = "recorded", .label = "Values from the game", .section = "dice"},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.recorded = read_recorded(value, rules);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return choices.recorded ? recorded_json(*choices.recorded, rules) : Json();
          },
          [](const Build& build, Ledger& ledger) {
            if (!build.choices.recorded) return;
            ledger.add({"recorded", build.saved() ? "From a save" : "Typed in",
                        build.saved() ? "the values from a save" : "the roll from the game's screen"});
            if (!build.saved()) return;
            for (const CarriedItem& item : build.saved()->items)
              ledger.add({"recorded.items." + item.name, item.name});
          }};
}

Field rolled_as_field() {
  return {{"rolled_as", "Rerolls", "dice"},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            if (value.present()) choices.rolls.rolled_as = {rules.classes.require(value.name(), value)};
          },
          [](const Choices& choices, const Rulebook& rules) {
            return rules.classes.saved(choices.rolls.rolled_as);
          },
          // It is nobody's choice, and all that it does shows in the attributes.
          [](const Build& /*build*/, Ledger& /*ledger*/) {}};
}

Field found_field() {
  return {
      {.name = "found", .label = "Searches", .section = "dice", .shape = FieldSpec::Shape::list},
      [](Choices& choices, const Reader& value, const Rulebook&) {
        choices.rolls.found = read_found_rolls(value);
      },
      [](const Choices& choices, const Rulebook&) { return if_any(found_rolls_json(choices.rolls.found)); },
      [](const Build& build, Ledger& ledger) {
        for (const FoundRoll& found : build.choices.rolls.found)
          ledger.add({say("found.{}", found.state), say("Roll {}", found.reroll + 1),
                      say("roll {}, from a search", found.reroll + 1)});
      }};
}

Field other_rolls_field() {
  return {{"other_rolls", "Other rolls", "", FieldSpec::Shape::list},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.rolls.others = read_other_rolls(value, rules);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return if_any(other_rolls_json(choices.rolls.others, rules));
          },
          // They are no part of the character as it stands.
          [](const Build&, Ledger&) {}};
}

}  // namespace muster::arena
