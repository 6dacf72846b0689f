#include "arena/quiz.hpp"

#include <algorithm>
#include <cstdlib>

namespace muster::arena {
namespace {

Question read_question(Reader& entry) {
  Question question{entry["text"].required().text()};
  for (Reader& answer : entry["answers"].elements())
    question.answers.push_back({answer["text"].required().text(), answer["kind"].word<Kind>(kind_names)});
  return question;
}

Verdict read_verdict(Reader& entry, const Rulebook& rules) {
  Verdict verdict{.suggested = rules.classes.require(entry["class"].name(), entry).value_or(Id<Class>{})};
  std::size_t at = 0;
  for (const Reader& count : entry["tally"].elements())
    verdict.tally[at++ % verdict.tally.size()] = static_cast<int>(count.integer(0, questions_asked));
  return verdict;
}

}  // namespace

Quiz read_quiz(Reader& quiz, const Rulebook& rules) {
  Quiz read;
  for (Reader& entry : quiz["questions"].elements()) read.questions.push_back(read_question(entry));
  for (Reader& entry : quiz["tallies"].elements()) read.verdicts.push_back(read_verdict(entry, rules));
  if (read.questions.empty()) read.questions = rules.quiz.questions;
  if (read.verdicts.empty()) read.verdicts = rules.quiz.verdicts;
  return read;
}

Json questions_json(const std::vector<Question>& questions) {
  const auto answer_json = [](const Answer& answer) {
    return Json().add("text", answer.text).add("kind", kind_names[static_cast<std::size_t>(answer.kind)]);
  };
  return json_list(questions, [&](const Question& question) {
    return Json().add("text", question.text).add("answers", json_list(question.answers, answer_json));
  });
}

Json quiz_json(const Quiz& quiz, const Rulebook& rules) {
  const auto verdict_json = [&](const Verdict& verdict) {
    return Json()
        .add("tally", json_list(verdict.tally, [](int count) { return count; }))
        .add("class", rules.classes[verdict.suggested].id);
  };
  return Json()
      .add("questions", questions_json(quiz.questions))
      .add("tallies", json_list(quiz.verdicts, verdict_json));
}

std::vector<Question> draw_questions(const Quiz& quiz, std::uint32_t state) {
  if (quiz.questions.size() <= questions_asked) return quiz.questions;
  Generator generator(state | 1U);
  std::vector<bool> asked(quiz.questions.size());
  std::vector<Question> drawn;
  while (drawn.size() < questions_asked) {
    const int at = generator.below(static_cast<int>(quiz.questions.size()));
    if (!asked[at]) drawn.push_back(quiz.questions[at]);
    asked[at] = true;
  }
  return drawn;
}

Id<Class> suggest_class(const Quiz& quiz, const Tally& tally) {
  const auto distance = [&](const Verdict& verdict) {
    int sum = 0;
    for (std::size_t kind = 0; kind < tally.size(); ++kind)
      sum += std::abs(tally[kind] - verdict.tally[kind]);
    return sum;
  };
  return std::ranges::min_element(quiz.verdicts, {}, distance)->suggested;
}

}  // namespace muster::arena
