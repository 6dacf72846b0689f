// Whatever house rules load must evaluate, plan, fix, finish and print.
#include "api/door.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"
#include "swords/rulebook/library.hpp"

using namespace muster;

namespace {

/// House rules that restate every table and option.
Json everything() {
  const swords::Rulebook book = *swords::Library().open({});
  return Json().add("tables", book.tables->source);
}

/// Through the door, so that it is what the app would do. Gives the character after it, or null.
Json assisted(std::string_view operation, const Json& file, const Json& rules) {
  const Json request = Json().add("op", operation).add("character", file).add("rules", rules).add("seed", 1);
  const Json reply = parse_json(answer(fuzz::engine(), to_line(request)),
                                {.bytes = SIZE_MAX, .nesting = 64, .entries = SIZE_MAX})
                         .value_or(Json());
  const Json* result = reply.find("result");
  const Json* character = result ? result->find("character") : nullptr;
  return character ? *character : Json();
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  static const Json donor = everything();
  return fuzz::mutate_json(data, size, room, seed, donor);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Result<Json> rules = parse_json(fuzz::text_of(data, size));
  if (!rules || !fuzz::engine().check_rules(*rules)) return 0;
  for (const Json& file : fuzz::sample_characters()) {
    if (const auto character = fuzz::engine().open(file, *rules)) fuzz::exercise(**character, *rules);
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
