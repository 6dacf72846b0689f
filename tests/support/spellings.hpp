#pragma once

#include <algorithm>
#include <cctype>

#include "core/game.hpp"
#include "core/json_write.hpp"
#include "support/json_testing.hpp"

// The ways to write one edit that every game takes.
namespace muster {

inline std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  std::ranges::transform(capitals, capitals.begin(),
                         [](char c) { return static_cast<char>(std::toupper(c)); });
  return capitals;
}

inline std::vector<Edit> spellings_of_number(const NumberField& field, Amount value) {
  const std::string name = field.name.text();
  return {{name, value},
          {name, say(" {} ", value)},
          {name, static_cast<double>(value)},
          {FieldName{field.name.group, in_capitals(field.name.id)}.text(), value},
          {name, value - field.value, Edit::Action::append},
          {name, field.value - value, Edit::Action::remove}};
}

inline std::vector<Edit> spellings_of_option(const ChoiceField& field, std::string_view id) {
  return {{field.name.text(), id}, {field.name.text(), say(" {} ", in_capitals(id))}};
}

struct Outcomes {
  int made = 0;
  int refused = 0;
};

inline void expect_one_result(const Character& character, const std::vector<Edit>& edits,
                              Outcomes& outcomes) {
  const auto result_of = [&](const Edit& edit) {
    const auto after = character.edited(edit, false);
    if (after) return to_line((*after)->file());
    return after.error().kind == Failure::Kind::refused ? "refused" : describe(after.error());
  };
  const std::string first = result_of(edits.front());
  ++(first == "refused" ? outcomes.refused : outcomes.made);
  for (const Edit& edit : edits) {
    EXPECT_EQ(result_of(edit), first) << edit.field << " (action " << static_cast<int>(edit.action) << ") "
                                      << to_line(edit.value) << " for " << edits.front().field << "="
                                      << to_line(edits.front().value) << " on " << to_line(character.file());
  }
}

}  // namespace muster
