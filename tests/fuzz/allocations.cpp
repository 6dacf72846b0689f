#include "fuzz/allocations.hpp"

#include <cstdint>

#include "fuzz/exercise.hpp"

namespace muster::fuzz {
namespace {

thread_local std::size_t limit = SIZE_MAX;

}  // namespace

AllocationLimit::AllocationLimit(std::size_t bytes) { limit = bytes; }
AllocationLimit::~AllocationLimit() { limit = SIZE_MAX; }

/// AddressSanitizer calls this after every allocation.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t size) {
  if (size <= limit) return;
  limit = SIZE_MAX;
  require(false, "no allocation larger than the input justifies");
}

}  // namespace muster::fuzz
