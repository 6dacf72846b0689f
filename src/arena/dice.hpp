#pragma once

#include <cstdint>
#include <string_view>

namespace muster::arena {

/// The two readings of the spec's `roll`, in the order of the table `dice`.
enum class Dice { documented, original };

/// The game's own generator.
class Generator {
 public:
  explicit constexpr Generator(std::uint32_t state) : state_(state) {}

  constexpr std::uint32_t state() const { return state_; }

  /// The spec's rnd(n): from 0 to `count` - 1.
  constexpr int below(int count) {
    state_ *= 7'143'469U;
    return static_cast<int>((state_ >> 16) % static_cast<std::uint32_t>(count));
  }

 private:
  std::uint32_t state_;
};

/// The generator only multiplies, so a state whose low 16 bits are zero barely cycles, and a throw that has
/// to be repeated might never end.
constexpr bool is_usable_state(std::uint32_t state) { return state % 65'536 != 0; }

/// The spec's roll(n): equal dice, all thrown again while their total is above `limit`.
struct Throw {
  int count = 1;
  int faces = 1;
  /// What the lowest face counts.
  int lowest = 0;
  int limit = 0;

  /// `n` is at least 1.
  static constexpr Throw of(int n, Dice dice) {
    if (n <= 8) return {1, n, 0, n};
    const bool original = dice == Dice::original;
    for (int test = n;; ++test) {
      for (int size = 6; size >= (original ? 5 : 4); --size) {
        if (test % size != 0) continue;
        return original ? Throw{test / size, size + 1, 0, n} : Throw{test / size, size, 1, n};
      }
    }
  }

  constexpr int roll(Generator& generator) const {
    while (true) {
      int total = count * lowest;
      for (int die = 0; die < count; ++die) total += generator.below(faces);
      if (total <= limit) return total;
    }
  }
};

/// 64-bit FNV-1a of a seed's text, without white space at its ends. Saved seeds rely on it never changing.
std::uint64_t hash_seed(std::string_view seed);

/// An odd state, which has the generator's full cycle, from 64 random bits.
constexpr std::uint32_t odd_state(std::uint64_t bits) { return static_cast<std::uint32_t>(bits >> 32) | 1U; }

/// The odd state of SplitMix64's first output from the seed's hash.
std::uint32_t state_from_seed(std::string_view seed);

}  // namespace muster::arena
