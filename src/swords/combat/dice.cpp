#include "swords/combat/dice.hpp"

#include <algorithm>

namespace muster::swords {

DiceTest read_dice_test(Reader& test) {
  const DiceTest usual;
  return {test["pool"].required().integer(0, largest_pool),
          test["tn"].integer(2, die_faces, usual.target_number), test["need"].quantity(usual.need)};
}

std::vector<double> chances(const DiceTest& test) {
  const auto hits = static_cast<double>(die_faces + 1 - test.target_number);
  const auto faces = static_cast<double>(die_faces);
  // Counting the ways, and dividing once, is exact for as long as they fit a double's whole numbers.
  constexpr Amount counted_dice = 15;
  std::vector<double> ways{1};
  double all = 1;
  for (Amount die = 0; die < test.pool; ++die) {
    const double scale = die < counted_dice ? 1 : faces;
    ways.push_back(0);
    for (std::size_t count = ways.size() - 1; count > 0; --count) {
      // Two statements, so that no compiler fuses them and rounds differently from WebAssembly.
      const double with_one_more = ways[count - 1] * hits / scale;
      ways[count] = with_one_more + ways[count] * (faces - hits) / scale;
    }
    ways[0] = ways[0] * (faces - hits) / scale;
    all *= faces / scale;
  }
  double at_least = 0;
  for (std::size_t count = ways.size(); count-- > 0;) {
    at_least += ways[count];
    ways[count] = std::min(1.0, at_least / all);
  }
  ways[0] = 1;
  return ways;
}

double chance(const DiceTest& test) {
  return test.need > test.pool ? 0 : chances(test)[static_cast<std::size_t>(test.need)];
}

std::vector<Amount> roll_dice(Amount pool, Random& random) {
  std::vector<Amount> rolled(static_cast<std::size_t>(pool));
  for (Amount& die : rolled) die = random.between(1, die_faces);
  return rolled;
}

Amount successes(const DiceTest& test, const std::vector<Amount>& rolled) {
  return std::ranges::count_if(rolled, [&](Amount die) { return die >= test.target_number; });
}

}  // namespace muster::swords
