#include "arena/files/quiz_files.hpp"
#include "arena/quiz.hpp"
#include "core/encoding.hpp"
#include "fuzz/allocations.hpp"
#include "fuzz/exercise.hpp"

using namespace muster;
using namespace muster::arena;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view file = fuzz::text_of(data, size);
  const fuzz::AllocationLimit limit(4096 + 8 * size);
  for (const Verdict& verdict : read_verdicts(file).value_or(std::vector<Verdict>()))
    fuzz::require(verdict.suggested.index < class_count, "a tally suggests a class");
  auto questions = read_questions(file);
  if (!questions) return 0;
  const std::vector<Question> drawn = draw_questions({std::move(questions->whole)}, 1);
  fuzz::require(drawn.size() == questions_asked, "there are questions enough");
  for (const Question& question : drawn)
    fuzz::require(question.answers.size() == 3 && check_utf8(question.text), "a question can be asked");
  return 0;
}
