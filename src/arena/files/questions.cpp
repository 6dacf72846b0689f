#include <algorithm>

#include "arena/files/dos_text.hpp"
#include "arena/files/quiz_files.hpp"
#include "arena/quiz.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr std::size_t answers_per_question = 3;
constexpr std::size_t most_questions = 200;
constexpr std::size_t longest_passage = 4'000;

/// Removes "12." from the start of a line, if it is there.
bool take_number(std::string_view& line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || line[digits] != '.') return false;
  line = trim(line.substr(digits + 1));
  return true;
}

/// The same for "a)", or for the letter of a later answer.
bool take_letter(std::string_view& line, std::size_t answer) {
  if (line.size() < 2 || line[0] != static_cast<char>('a' + answer) || line[1] != ')') return false;
  line = trim(line.substr(2));
  return true;
}

/// Removes a tag such as "(5v)", and all that follows it, and gives its kind.
std::optional<Kind> take_tag(std::string_view& line) {
  constexpr std::string_view letters_by_kind = "vcl";
  for (std::size_t at = 0; at + 4 <= line.size(); ++at) {
    const std::size_t kind = letters_by_kind.find(line[at + 2]);
    if (line[at] != '(' || line[at + 1] < '0' || line[at + 1] > '9' || kind == std::string_view::npos ||
        line[at + 3] != ')')
      continue;
    line = trim(line.substr(0, at));
    return static_cast<Kind>(kind);
  }
  return std::nullopt;
}

/// Takes a line at a time. Only what may come next is looked for, so a wrapped line that happens to start
/// with a number is still text.
class Parser {
 public:
  /// False when the line shows that the last question is broken.
  bool add(std::string_view line) {
    if (expecting_ == Part::number) {
      if (!take_number(line)) return true;
      questions.emplace_back();
      expecting_ = Part::question;
    }
    Question& question = questions.back();
    if (take_letter(line, question.answers.size())) {
      if (expecting_ == Part::answer) return false;
      question.answers.emplace_back();
      expecting_ = Part::answer;
    }
    if (expecting_ == Part::letter) return line.empty();
    if (expecting_ == Part::question) return !take_tag(line) && extend(question.text, line);
    if (take_letter(line, 0)) return false;
    if (const std::optional<Kind> kind = take_tag(line)) {
      question.answers.back().kind = *kind;
      expecting_ = question.answers.size() == answers_per_question ? Part::number : Part::letter;
    }
    return extend(question.answers.back().text, line);
  }

  bool is_between_questions() const { return expecting_ == Part::number; }

  std::vector<Question> questions;

 private:
  enum class Part { number, question, letter, answer };

  static bool extend(std::string& passage, std::string_view line) {
    if (!passage.empty() && !line.empty()) passage += ' ';
    passage += line.substr(0, longest_passage + 1);
    return passage.size() <= longest_passage;
  }

  Part expecting_ = Part::number;
};

}  // namespace

Result<std::vector<Question>> read_questions(std::string_view bytes) {
  const std::string text = from_dos_text(bytes);
  Parser parser;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    if (!parser.add(trim(std::string_view(text).substr(start, end - start)))) {
      return unreadable(
          "",
          say("question {} is not a short text with answers a), b) and c) that each end in a tag like (5v).",
              parser.questions.size()));
    }
    if (parser.questions.size() > most_questions)
      return unreadable("", say("has more than {} questions.", most_questions));
    start = end + 1;
  }
  const std::size_t count = parser.questions.size();
  if (!parser.is_between_questions()) return unreadable("", say("is cut off in question {}.", count));
  if (count < questions_asked)
    return unreadable("", say("has {}, and a quiz asks {}.", Count{static_cast<Amount>(count), "question"},
                              questions_asked));
  return std::move(parser.questions);
}

}  // namespace muster::arena
