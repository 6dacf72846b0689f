#pragma once

#include <cstdint>
#include <utility>

#include "core/limits.hpp"

namespace muster {

/// SplitMix64. The standard library's distributions and shuffle differ by platform, and a seed must give the
/// same result natively and in the browser.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  /// Both ends included.
  Amount between(Amount low, Amount high) {
    return low + static_cast<Amount>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool chance(Amount percent) { return between(0, 99) < percent; }

  const auto& pick(const auto& items) { return items[below(items.size())]; }

  void shuffle(auto& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace muster
