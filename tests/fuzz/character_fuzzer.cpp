#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"

using namespace muster;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  const Json::Array& samples = fuzz::sample_characters();
  return fuzz::mutate_json(data, size, room, seed, samples[seed % samples.size()]);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto character = parse_keeping_comments(fuzz::text_of(data, size)).and_then([](const Json& file) {
    return fuzz::engine().open(file);
  });
  if (character) fuzz::exercise(**character);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
