#include "swords/fields/table.hpp"

#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/choices/rule_notes.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/fields/lines.hpp"
#include "swords/fields/rows.hpp"

namespace muster::swords {
namespace {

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
  return {{.name = "rule_notes", .label = "Notes on the rules"},
          [](Choices& choices, const Reader& value, const Rulebook&) {
            choices.rule_notes = read_rule_notes(value);
          },
          [](const Choices& choices, const Rulebook&) { return rule_notes_json(choices.rule_notes); },
          [](const Build& build, Ledger& ledger) {
            for (const RuleNote& note : build.choices.rule_notes)
              ledger.add(text_line("rule_notes." + note.name, "Note on " + note.name, note.text));
          }};
}

Anatomy story_anatomy(const Rulebook& /*rules*/) { return prose_by_key(); }

/// Only two of a biography's texts are long enough to have passages.
Anatomy biography_anatomy(const Rulebook& /*rules*/) {
  return {.members = {{"description", {Anatomy::Kind::prose}}, {"notes", {Anatomy::Kind::prose}}}};
}

/// The player's own words.
std::vector<Field> story_rows() {
  return {
      story_field<&Choices::biography, biography_keys>("biography", "Biography").merged_as(biography_anatomy),
      story_field<&Choices::arcs, arc_keys>("arcs", "Arcs").merged_as(story_anatomy),
      rule_notes_field().merged_as(story_anatomy),
  };
}

}  // namespace

std::string words_at(const Json& entry, std::string_view key) {
  if (entry.as_string()) return key == "id" ? fold(*entry.as_string()) : "";
  return entry.find(key) ? fold(plain_words(*entry.find(key))) : "";
}

const std::vector<Field>& field_table() {
  static const std::vector<Field> table = [] {
    std::vector<Field> rows;
    for (const auto part : {body_rows, means_rows, training_rows, story_rows, play_rows})
      std::ranges::move(part(), std::back_inserter(rows));
    return rows;
  }();
  return table;
}

Result<Choices> read_choices(const Json& file, const Rulebook& rules, std::shared_ptr<const History> known) {
  Choices start;
  start.history = std::move(known);
  return read_file(field_table(), file, rules, std::move(start));
}

Json choices_json(const Choices& choices, const Rulebook& rules) {
  return write_fields(field_table(), "swords", choices, rules);
}

Ledger choices_ledger(const Build& build) {
  Ledger ledger;
  list_fields(field_table(), build, ledger);
  list_unknown_keys(build.choices.unknown_keys, ledger);
  for (const Stray& stray : build.choices.strays) {
    const std::string& banned = stray.key.banned;
    ledger.add({.id = say("{}.?{}", stray.map, stray.key.typed),
                .label = banned.empty() ? in_quotes(stray.key.typed) : banned,
                .phrase = banned.empty() ? "the unknown " + in_quotes(stray.key.typed) : banned});
  }
  return ledger;
}

}  // namespace muster::swords
