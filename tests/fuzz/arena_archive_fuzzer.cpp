#include "arena/files/archive.hpp"
#include "fuzz/allocations.hpp"
#include "fuzz/exercise.hpp"

using namespace muster;
using namespace muster::arena;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view file = fuzz::text_of(data, size);
  const fuzz::AllocationLimit limit(1024 + 8 * size);
  const auto entries = locate_directory(file.substr(0, archive_header.length), size).and_then([&](Span span) {
    return read_directory(file.substr(span.offset, span.length), span);
  });
  if (!entries) return 0;
  for (const auto& [name, span, supported] : *entries) {
    fuzz::require(span.offset + span.length <= size, "an entry lies within the archive");
    const std::string stored(file.substr(span.offset, span.length));
    fuzz::require(unmasked(name, unmasked(name, stored)) == stored, "the mask undoes itself");
  }
  return 0;
}
