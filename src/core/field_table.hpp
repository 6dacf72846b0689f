#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <vector>

#include "core/anatomy.hpp"
#include "core/differences.hpp"
#include "core/edit.hpp"
#include "core/fields.hpp"
#include "core/table.hpp"

// A game declares each key of its character file once, as a row of one table. Reading, saving, editing,
// comparing and merging all walk that table.
namespace muster {

/// What editing needs to know of a key.
struct FieldSpec {
  enum class Shape { single, map, list };

  /// The key in the file.
  std::string_view name;
  /// Its heading in a list of differences.
  std::string_view label;
  /// The section of the report whose rules an edit of the key must keep, if any. What an edit does to later
  /// sections shows in the report.
  std::string_view section;
  Shape shape = Shape::single;
  /// The form's number fields that the key stores, by group, and the choice fields that set it.
  std::vector<std::string_view> numbers;
  std::vector<std::string_view> options;
  /// Whether it holds play, which the form has no limits for: replaying it is what judges an edit.
  bool is_play = false;
};

/// One number field, ready to be set.
struct Counter {
  NumberField field;
  /// The character's file with the field at another value.
  std::function<Json(Amount)> file_with;
  /// What a file can hold, even by force.
  Amount least = 0;
  Amount most = limits::quantity;
};

/// A function that a row cannot leave out: the row would not compile.
template <class Function>
struct Given {
  template <std::convertible_to<Function*> Callable>
  Given(Callable callable) : call(callable) {}

  Function* call;
};

template <class Choices, class Rules, class Build>
struct FieldRow {
  FieldSpec spec;
  /// Rows are read in the table's order, so each may use the choices above it.
  Given<void(Choices&, const Reader& value, const Rules&)> read;
  /// Null leaves the key out.
  Given<Json(const Choices&, const Rules&)> write;
  Given<void(const Build&, Ledger&)> list;
  /// For a key that stores number fields: the one of that name, whose id is as the player typed it.
  Result<Counter> (*counter)(const Build&, FieldName typed) = nullptr;
  /// For merging, where the key's shape does not say enough.
  Anatomy (*anatomy)(const Rules&) = nullptr;

  FieldRow merged_as(Anatomy (*parts)(const Rules&)) && {
    anatomy = parts;
    return std::move(*this);
  }
};

/// The character's lasting id. It is nobody's choice, so it is not compared, and never clashes.
template <class Row>
Row id_row() {
  Row row{{"id", "Id"},
          [](auto& choices, const Reader& value, const auto& /*rules*/) { choices.id = value.name(); },
          [](const auto& choices, const auto& /*rules*/) {
            return choices.id.empty() ? Json() : Json(choices.id);
          },
          [](const auto& /*build*/, Ledger& /*ledger*/) {}};
  return std::move(row).merged_as([](const auto& /*rules*/) { return Anatomy{Anatomy::Kind::quiet}; });
}

/// A character's copy of house rules, which is never mixed with a copy of another set.
template <class Rules>
Anatomy own_rules_anatomy(const Rules& /*rules*/) {
  Anatomy anatomy = rules_anatomy();
  anatomy.identify = [](const Json& copy) { return copy.find("id") ? by_id(copy) : Identity(); };
  return anatomy;
}

template <class Rows, class Rules>
Anatomy anatomy_of(const Rows& rows, const Rules& rules) {
  Anatomy file{.members = {{"comments", {Anatomy::Kind::entries}}}};
  for (const auto& row : rows) {
    const bool is_list = row.spec.shape == FieldSpec::Shape::list;
    file.members.push_back(
        {row.spec.name, row.anatomy ? row.anatomy(rules)
                                    : Anatomy{is_list ? Anatomy::Kind::entries : Anatomy::Kind::parts}});
  }
  return file;
}

/// Reads every row's key, and returns the other members so that saving can keep them.
template <class Rows, class Choices, class Rules>
Json read_fields(const Rows& rows, Reader& file, Choices& choices, const Rules& rules) {
  for (const std::string_view key : {"format", "game"}) file[key];
  Json others;
  for (const auto& row : rows) row.read.call(choices, file[row.spec.name], rules);
  // Muster has no use for these two, but they are no mistake.
  for (const std::string_view key : {"$schema", "comments"}) others.add_if_any(key, file[key].json());
  return std::move(others.add_all(file.unknown_members()));
}

/// A whole file, with its warnings and the keys that no row knows. A row may use what `choices` has already.
template <class Choices, class Rows, class Rules>
Result<Choices> read_file(const Rows& rows, const Json& file, const Rules& rules, Choices choices = {}) {
  Findings findings;
  Reader reader(file, findings);
  if (!check_format(reader)) return findings.failure();
  choices.unknown_keys = read_fields(rows, reader, choices, rules);
  if (findings.failed()) return findings.failure();
  choices.warnings = findings.warnings();
  return choices;
}

template <class Rows, class Choices, class Rules>
Json write_fields(const Rows& rows, std::string_view game, const Choices& choices, const Rules& rules) {
  Json file = Json().add("format", file_format).add("game", game);
  for (const auto& row : rows) {
    if (Json value = row.write.call(choices, rules); !value.is_null())
      file.add(row.spec.name, std::move(value));
  }
  return std::move(file.add_all(choices.unknown_keys));
}

template <class Rows, class Build>
void list_fields(const Rows& rows, const Build& build, Ledger& ledger) {
  for (const auto& row : rows) {
    ledger.choices(row.spec.label);
    row.list.call(build, ledger);
  }
}

template <class Rows>
std::vector<const FieldSpec*> specs_of(const Rows& rows) {
  std::vector<const FieldSpec*> specs;
  specs.reserve(rows.size());
  for (const auto& row : rows) specs.push_back(&row.spec);
  return specs;
}

/// `spec` is that of one of the rows, and has `numbers`.
template <class Rows, class Build>
Result<Counter> counter_in(const Rows& rows, const FieldSpec& spec, const Build& build, FieldName typed) {
  auto row = rows.begin();
  while (&row->spec != &spec) ++row;
  return row->counter(build, typed);
}

/// The value, or null in place of false and of empty text, lists and objects.
Json if_any(Json value);

/// A choice from a table, which is the same as long as its id is. An unknown id is shown in quotes.
Line option_line(std::string id, std::string label, const std::optional<Unknown>& unknown, const Named* row);
Line text_line(std::string id, std::string label, std::string text);

/// Lists the keys that Muster keeps without knowing them.
void list_unknown_keys(const Json& keys, Ledger& ledger);

}  // namespace muster
