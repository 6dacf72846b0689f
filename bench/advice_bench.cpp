#include <benchmark/benchmark.h>

#include "api/engine.hpp"
#include "swords/assist/advice/advice.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/game.hpp"

namespace muster::swords {
namespace {

/// An NPC of the role, with the typical foes.
struct Advised {
  explicit Advised(const std::string& role) : blank(engine.game<SwordsGame>().blank({}).value()) {
    character =
        blank->with(NpcMaker::open(blank->build(), {"bench", role, "human"}).value().make(0).value().choices);
    foes = typical_foes(blank->build().rules, blank->build().power_level);
  }

  Engine engine;
  std::unique_ptr<SwordsCharacter> blank;
  std::unique_ptr<SwordsCharacter> character;
  std::vector<Foe> foes;
};

/// The target is 20 µs.
void odds_of_a_blow(benchmark::State& state) {
  const Advised advised("knight");
  const Fighter knight{Sheet(advised.character->play())};
  const Aimed blow = aim_blow(knight, usual_foe(advised.foes).fighter).value();
  while (state.KeepRunning()) benchmark::DoNotOptimize(odds_of(blow.terms, knight.options, *blow.defender));
}
BENCHMARK(odds_of_a_blow)->Unit(benchmark::kMicrosecond);

void best_blow(benchmark::State& state) {
  const Advised advised("knight");
  const Fighter knight{Sheet(advised.character->play())};
  while (state.KeepRunning()) benchmark::DoNotOptimize(aim_blow(knight, usual_foe(advised.foes).fighter));
}
BENCHMARK(best_blow)->Unit(benchmark::kMicrosecond);

void shop(benchmark::State& state) {
  const Advised advised("soldier");
  while (state.KeepRunning())
    benchmark::DoNotOptimize(rank_wares(Rested(advised.character->play()), usual_foe(advised.foes)));
}
BENCHMARK(shop)->Unit(benchmark::kMillisecond);

/// The target is 100 ms.
void kit(benchmark::State& state, const std::string& role) {
  const Advised advised(role);
  while (state.KeepRunning())
    state.counters["proved"] = plan_kit(advised.character->play(), advised.foes, {}).is_proved ? 1 : 0;
}
BENCHMARK_CAPTURE(kit, brigand, "brigand")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(kit, duellist, "duellist")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(kit, knight, "knight")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace muster::swords
