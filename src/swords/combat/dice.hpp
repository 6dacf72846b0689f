#pragma once

#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/reader.hpp"

// Pools of d10, in which each die that reaches the target number is a success.
namespace muster::swords {

inline constexpr Amount die_faces = 10;
inline constexpr Amount largest_pool = 1000;

struct DiceTest {
  Amount pool = 1;
  Amount target_number = 7;
  /// The successes that pass it.
  Amount need = 1;
};

/// From an object with `pool`, and perhaps `tn` and `need`.
DiceTest read_dice_test(Reader& test);

/// The chance of at least 0, 1, 2... successes, up to the whole pool.
std::vector<double> chances(const DiceTest& test);

/// The chance that the test is passed.
double chance(const DiceTest& test);

std::vector<Amount> roll_dice(Amount pool, Random& random);
Amount successes(const DiceTest& test, const std::vector<Amount>& rolled);

}  // namespace muster::swords
