#include "arena/files/attribute_table.hpp"
#include "arena/files/pklite.hpp"
#include "core/encoding.hpp"
#include "fuzz/allocations.hpp"
#include "fuzz/exercise.hpp"

using namespace muster;
using namespace muster::arena;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // Three bytes can copy 278, and a growing string doubles.
  const fuzz::AllocationLimit limit(1024 + std::min(200 * size, 2 * largest_program));
  const auto table = unpack_program(fuzz::text_of(data, size)).and_then(read_attribute_table);
  if (!table) return 0;
  for (const std::string& name : table->monster_names)
    fuzz::require(check_utf8(name).has_value(), "a name is UTF-8");
  return 0;
}
