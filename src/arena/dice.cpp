#include "arena/dice.hpp"

#include "core/random.hpp"
#include "core/text.hpp"

namespace muster::arena {

std::uint64_t hash_seed(std::string_view seed) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : trim(seed)) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

std::uint32_t state_from_seed(std::string_view seed) { return odd_state(Random(hash_seed(seed)).next()); }

}  // namespace muster::arena
