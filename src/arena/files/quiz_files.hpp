#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

/// How many questions the game has to draw from.
inline constexpr std::size_t question_pool = 40;

struct Questions {
  /// Enough for a quiz, each with three answers.
  std::vector<Question> whole;
  /// The numbers of those that could not be used.
  std::vector<std::string> broken;
};

/// QUESTION.TXT. Like the game, it passes over stray lines, and one bad question does not spoil the rest.
Result<Questions> read_questions(std::string_view bytes);

/// CLASSES.DAT: the class for each tally of answers.
Result<std::vector<Verdict>> read_verdicts(std::string_view bytes);

}  // namespace muster::arena
