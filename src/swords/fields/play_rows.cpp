#include "swords/fields/rows.hpp"
#include "swords/play/fold.hpp"
#include "swords/play/journal.hpp"

namespace muster::swords {
namespace {

Field history_field() {
  return {{.name = "history",
           .label = "Journal",
           .section = "history",
           .shape = FieldSpec::Shape::list,
           .is_play = true},
          [](Choices& choices, const Reader& value, const Rulebook& rules) {
            choices.history = read_history(value, *rules.tables, choices.history.get());
          },
          [](const Choices& choices, const Rulebook&) {
            return choices.history ? history_json(*choices.history) : Json();
          },
          [](const Build& build, Ledger& ledger) {
            if (build.choices.history) list_history(Play(build), ledger);
          }};
}

Field condition_field() {
  return {{.name = "condition", .label = "Condition", .section = "history", .is_play = true},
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

}  // namespace

std::vector<Field> play_rows() {
  return {history_field().merged_as([](const Rulebook&) { return history_anatomy(); }),
          condition_field().merged_as([](const Rulebook&) { return condition_anatomy(); })};
}

}  // namespace muster::swords
