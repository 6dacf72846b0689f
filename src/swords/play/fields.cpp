#include "swords/play/fields.hpp"

#include "swords/play/journal.hpp"

namespace muster::swords {

Field history_field() {
  return {{.name = "history",
           .label = "Journal",
           .section = "history",
           .shape = FieldSpec::Shape::list,
           .came_later = true},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.history = read_history(value, *rules.tables);
          },
          [](const Choices& choices, const Rulebook&) {
            return choices.history ? history_json(*choices.history) : Json();
          },
          [](const Build& build, Ledger& ledger) {
            if (build.choices.history) list_history(Play(build), ledger);
          }};
}

Field condition_field() {
  return {{.name = "condition", .label = "Condition", .section = "history", .came_later = true},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.condition = read_condition(value, *rules.tables);
          },
          [](const Choices& choices, const Rulebook& rules) {
            return choices.condition ? condition_json(*choices.condition, *rules.tables) : Json();
          },
          [](const Build& build, Ledger& ledger) {
            if (build.choices.condition) list_condition(Play(build), ledger);
          }};
}

}  // namespace muster::swords
