#include "fuzz/exercise.hpp"
#include "swords/exchange/import.hpp"

using namespace muster;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static swords::Library library;
  const Result<swords::Import> import = swords::import_save(library, fuzz::text_of(data, size));
  if (!import) return 0;
  const auto character = fuzz::engine().open(import->file);
  fuzz::require(character.has_value(),
                character ? "" : "an import opens, but: " + describe(character.error()));
  fuzz::exercise(**character);
  return 0;
}
