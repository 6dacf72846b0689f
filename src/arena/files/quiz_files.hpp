#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

/// How many questions the game has to draw from.
inline constexpr std::size_t question_pool = 40;

/// QUESTION.TXT. There are enough questions for a quiz, and each has three answers.
Result<std::vector<Question>> read_questions(std::string_view bytes);

/// CLASSES.DAT: the class for each tally of answers.
Result<std::vector<Verdict>> read_verdicts(std::string_view bytes);

}  // namespace muster::arena
