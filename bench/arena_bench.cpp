#include <benchmark/benchmark.h>

#include "arena/present/odds_json.hpp"

namespace muster::arena {
namespace {

constexpr Attributes nord{50, 30, 30, 30, 40, 50, 40, 40};

/// Gold, eight attributes, a Barbarian's health (the most dice) and the bonus points.
void whole_roll(benchmark::State& state, Dice dice) {
  const Roller roller(nord, 30, dice);
  Roll roll{.state_after = 12345};
  while (state.KeepRunning()) benchmark::DoNotOptimize(roll = roller.roll(roll.state_after));
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(whole_roll, documented, Dice::documented);
BENCHMARK_CAPTURE(whole_roll, original, Dice::original);

// The hardest question of each kind.

void odds_of_roll_100(benchmark::State& state) {
  while (state.KeepRunning())
    benchmark::DoNotOptimize(distribution_json(distribution_of(Throw::of(100, Dice::original))));
}
BENCHMARK(odds_of_roll_100)->Unit(benchmark::kMicrosecond);

void odds_of_eight_targets(benchmark::State& state) {
  constexpr Attributes targets{65, 45, 45, 45, 55, 65, 55, 55};
  while (state.KeepRunning())
    benchmark::DoNotOptimize(
        target_odds_json(chance_of_reaching(nord, targets, Dice::original), Dice::original));
}
BENCHMARK(odds_of_eight_targets)->Unit(benchmark::kMicrosecond);

void standing_of_a_roll(benchmark::State& state) {
  const Roll roll = Roller(nord, 30, Dice::original).roll(12345);
  while (state.KeepRunning()) benchmark::DoNotOptimize(standing_of(roll, nord, Dice::original));
}
BENCHMARK(standing_of_a_roll)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace muster::arena
