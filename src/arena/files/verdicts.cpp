#include "arena/files/byte_reader.hpp"
#include "arena/files/quiz_files.hpp"
#include "arena/quiz.hpp"
#include "core/message.hpp"

namespace muster::arena {

Result<std::vector<Verdict>> read_verdicts(std::string_view bytes) {
  constexpr std::size_t tallies = 66;
  constexpr std::size_t size = class_count + 3 * tallies;
  if (bytes.size() != size)
    return unreadable("", say("is cut off or damaged: it has {} bytes, not {}.", bytes.size(), size));
  ByteReader counts(bytes, class_count);
  std::vector<Verdict> verdicts(tallies);
  for (std::size_t at = 0; at < tallies; ++at) {
    // The file's first twelve classes have four tallies each, and the rest three.
    const std::size_t place = at < 48 ? at / 4 : 12 + (at - 48) / 3;
    Verdict& verdict = verdicts[at];
    verdict.suggested = {ByteReader(bytes, place).u8() & class_number_mask};
    std::size_t answers = 0;
    for (int& count : verdict.tally) {
      count = static_cast<int>(counts.u8());
      answers += count;
    }
    if (verdict.suggested.index >= class_count || answers != questions_asked)
      return unreadable("", say("is damaged: tally {} is not ten answers and a class.", at + 1));
  }
  return verdicts;
}

}  // namespace muster::arena
