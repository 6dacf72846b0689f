#include "api/door.hpp"
#include "core/json_parse.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"

using namespace muster;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  const Json::Array& samples = fuzz::sample_characters();
  return fuzz::mutate_json(data, size, room, seed, Json().add("character", samples[seed % samples.size()]));
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr JsonLimits unlimited{.bytes = SIZE_MAX, .nesting = SIZE_MAX, .entries = SIZE_MAX};
  const Result<Json> reply = parse_json(answer(fuzz::engine(), fuzz::text_of(data, size)), unlimited);
  fuzz::require(reply.has_value(), reply ? "" : "the reply is JSON, but: " + describe(reply.error()));
  fuzz::require(reply->find("result") || reply->find("error"), "a result or an error");
  return 0;
}
// NOLINTEND(readability-identifier-naming)
