#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

inline constexpr std::size_t questions_asked = 10;

/// Reads the members `questions` and `tallies`. Where one is missing, the rulebook's own stand in.
Quiz read_quiz(Reader& quiz, const Rulebook& rules);

/// The JSON that read_quiz reads.
Json quiz_json(const Quiz& quiz, const Rulebook& rules);
Json questions_json(const std::vector<Question>& questions);

/// Ten different questions, drawn as the game draws them. A pool of no more than ten is asked in order.
std::vector<Question> draw_questions(const Quiz& quiz, std::uint32_t state);

/// The class for a tally. One that the table lacks takes the nearest, and the first of those on a tie.
Id<Class> suggest_class(const Quiz& quiz, const Tally& tally);

}  // namespace muster::arena
