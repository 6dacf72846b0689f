#include <algorithm>
#include <charconv>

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

/// The 12 of a line that starts with "12.".
std::optional<unsigned> leading_number(std::string_view line) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), number);
  if (error != std::errc() || !line.substr(end - line.data()).starts_with('.')) return std::nullopt;
  return number;
}

/// Removes "a)" from the start of a line, or the letter of a later answer, if it is there.
bool take_letter(std::string_view& line, std::size_t answer) {
  if (line.size() < 2 || (line[0] | 0x20) != static_cast<char>('a' + answer) || line[1] != ')') return false;
  line = trim(line.substr(2));
  return true;
}

/// Removes a tag and all that follows it, and gives its kind. Only its letter counts, so "(5v)", "(5 V)",
/// "(v)" and a "(5v" at the end of a line are all the same.
std::optional<Kind> take_tag(std::string_view& line) {
  constexpr std::string_view letters_by_kind = "vcl";
  for (std::size_t open = line.find('('); open != std::string_view::npos; open = line.find('(', open + 1)) {
    const std::size_t letter = line.find_first_not_of("0123456789 ", open + 1);
    if (letter == std::string_view::npos) break;
    const std::size_t kind = letters_by_kind.find(static_cast<char>(line[letter] | 0x20));
    const std::size_t close = line.find_first_not_of(' ', letter + 1);
    if (kind == std::string_view::npos || (close != std::string_view::npos && line[close] != ')')) continue;
    line = trim(line.substr(0, open));
    return static_cast<Kind>(kind);
  }
  return std::nullopt;
}

/// One question, as its lines come in.
class OpenQuestion {
 public:
  explicit OpenQuestion(unsigned number) : number_(number) {}

  unsigned number() const { return number_; }
  bool is_whole() const { return tags_ == answers_per_question && !too_long_; }
  Question take() { return std::move(question_); }

  /// A wrapped line may happen to start with a number, so before the last tag only the next number counts.
  bool ends_at(unsigned number) const {
    return number == number_ + 1 || (question_.answers.size() == answers_per_question && tagged_);
  }

  void add(std::string_view line) {
    std::vector<Answer>& answers = question_.answers;
    if (answers.size() < answers_per_question && take_letter(line, answers.size())) {
      answers.emplace_back();
      tagged_ = false;
    }
    if (tagged_) return;
    if (const std::optional<Kind> kind = answers.empty() ? std::nullopt : take_tag(line)) {
      answers.back().kind = *kind;
      tagged_ = true;
      ++tags_;
    }
    extend(answers.empty() ? question_.text : answers.back().text, line);
  }

 private:
  void extend(std::string& passage, std::string_view line) {
    too_long_ = too_long_ || passage.size() + line.size() >= longest_passage;
    if (too_long_ || line.empty()) return;
    if (!passage.empty()) passage += ' ';
    passage += line;
  }

  unsigned number_;
  Question question_;
  std::size_t tags_ = 0;
  /// Whether the latest answer has had its tag. Lines after that are strays.
  bool tagged_ = false;
  bool too_long_ = false;
};

}  // namespace

Result<Questions> read_questions(std::string_view bytes) {
  const std::string text = from_dos_text(bytes);
  Questions questions;
  std::optional<OpenQuestion> open;
  const auto close = [&] {
    if (open && open->is_whole()) questions.whole.push_back(open->take());
    if (open && !open->is_whole()) questions.broken.push_back(std::to_string(open->number()));
  };
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    std::string_view line = trim(std::string_view(text).substr(start, end - start));
    start = end + 1;
    if (const std::optional<unsigned> number = leading_number(line);
        number && (!open || open->ends_at(*number))) {
      close();
      if (questions.whole.size() + questions.broken.size() == most_questions)
        return unreadable("", say("has more than {} questions.", most_questions));
      open.emplace(*number);
      line = trim(line.substr(line.find('.') + 1));
    }
    if (open) open->add(line);
  }
  close();
  if (questions.whole.size() < questions_asked) {
    return unreadable(
        "", say("has {} with answers a), b) and c) that each end in a tag like (5v), and a quiz asks {}.",
                Count{std::ssize(questions.whole), "question"}, questions_asked));
  }
  return questions;
}

}  // namespace muster::arena
