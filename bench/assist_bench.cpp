#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>
#include <utility>

#include "api/engine.hpp"
#include "core/assistant.hpp"
#include "core/message.hpp"
#include "core/random.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/game.hpp"

namespace muster::swords {
namespace {

using Characters = std::vector<std::unique_ptr<Character>>;

constexpr Amount samples = 2'000;

Result<NpcMaker> npc_maker(const Engine& engine, const Json& rules, const NpcRequest& request) {
  return NpcMaker::open(engine.game<SwordsGame>().blank(rules).value()->build(), request);
}

/// Any role and race at medium power, without the JSON.
void npcs(benchmark::State& state) {
  const Engine engine;
  const NpcMaker maker = npc_maker(engine, {}, {.seed = "bench"}).value();
  Amount number = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(maker.make(number++).value());
  state.SetItemsProcessed(number);
}
BENCHMARK(npcs)->Unit(benchmark::kMicrosecond)->MinTime(2);

/// NPCs of every power level and both editions, each after `spoil`.
Characters sample(const Engine& engine, void (*spoil)(Choices&, const Tables&, Random&)) {
  Characters all;
  Random random(1);
  for (Amount number = 0; number < samples; ++number) {
    const Json rules = Json().add("edition", number % 2 == 0 ? "beta-2.0" : "release-1.0");
    const std::string level = random.pick(std::array{"low", "medium", "high", "epic", "awesome"});
    const NpcMaker maker = npc_maker(engine, rules, {.seed = "bench", .power_level = level}).value();
    Choices choices = maker.make(number).value().choices;
    spoil(choices, *maker.rules().tables, random);
    all.push_back(engine.open(choices_json(choices, maker.rules())).value());
  }
  return all;
}

/// Too much in several sections at once, often for a lower power level.
void overreach(Choices& choices, const Tables& tables, Random& random) {
  choices.power_level = {Id<PowerLevel>{random.below((*choices.power_level).index + 1)}};
  choices.attributes[random.below(choices.attributes.size())] += 2;
  choices.boons.push_back({.perk = {Id<Perk>{random.below(tables.boons.size())}}});
  choices.packets.push_back({.packet = {Id<Packet>{random.below(tables.packets.size())}}});
  choices.inventory.push_back({.listed = {Id<Item>{random.below(tables.items.size())}}, .quantity = 5});
  choices.school_level += random.between(0, 2);
}

void leave_half_done(Choices& choices, const Tables& /*tables*/, Random& /*random*/) {
  for (Amount& level : choices.attributes) level = ceil_div(level, 2);
  choices.packets.resize(choices.packets.size() / 2);
  choices.boons.clear();
  choices.bought_skills.clear();
  choices.inventory.resize(1);
}

double percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

/// Times each call alone. On a busy machine the clock on the wall also counts other programs' turns.
void percentiles(benchmark::State& state, const Characters& characters, auto work) {
  std::vector<double> wall;
  std::vector<double> processor;
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    benchmark::DoNotOptimize(work(*characters[wall.size() % characters.size()]));
    processor.push_back(1000.0 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC);
    wall.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  state.counters["p99_ms"] = percentile(wall, 99);
  state.counters["p99_cpu_ms"] = percentile(processor, 99);
}

void plan(benchmark::State& state) {
  percentiles(state, sample(Engine(), overreach),
              [](const Character& character) { return character.assistant()->plan(); });
}
BENCHMARK(plan)->Unit(benchmark::kMicrosecond)->Iterations(samples);

void fix(benchmark::State& state) {
  percentiles(state, sample(Engine(), overreach),
              [](const Character& character) { return character.assistant()->repairs(); });
}
BENCHMARK(fix)->Unit(benchmark::kMicrosecond)->Iterations(samples);

/// One list made ever longer. Ten times the entries should take about ten times as long.
void fix_long_list(benchmark::State& state, const char* key, std::vector<const char*> ids) {
  Json list = Json::array();
  for (std::size_t at = 0; std::cmp_less(at, state.range(0)); ++at) list.push(ids[at % ids.size()]);
  const Json file = Json()
                        .add("game", "swords")
                        .add("race", "human")
                        .add("school", "soldier")
                        .add("school_level", 3)
                        .add(key, list);
  const Engine engine;
  const auto character = engine.open(file).value();
  while (state.KeepRunning()) benchmark::DoNotOptimize(character->assistant()->repairs().value());
}
#define LONG_LIST(key, ...)                                  \
  BENCHMARK_CAPTURE(fix_long_list, key, #key, {__VA_ARGS__}) \
      ->Unit(benchmark::kMillisecond)                        \
      ->Arg(20)                                              \
      ->Arg(200)                                             \
      ->Arg(2'000)
LONG_LIST(boons, "favor", "allies", "literate", "brave");
LONG_LIST(banes, "lasting-pain", "old-wound", "brain-damage", "hothead");
LONG_LIST(talents, "good-form", "the-basics", "accuracy", "helmsplitter");
LONG_LIST(packets, "athlete", "scout");
LONG_LIST(assets, "minor", "major");
LONG_LIST(inventory, "longsword", "dirk", "mail-coat");

/// So many different boons that house rules add, all held.
void fix_different_boons(benchmark::State& state) {
  Json added = Json::object();
  Json held = Json::array();
  for (Amount at = 0; at < state.range(0); ++at) {
    added.add(say("knack-{}", at), Json().add("costs", json_list(std::array{1 + at % 7}, std::identity())));
    held.push(say("knack-{}", at));
  }
  const Json rules = Json().add("tables", Json().add("boons", added));
  const Json file = Json().add("game", "swords").add("rules", rules).add("race", "human").add("boons", held);
  const Engine engine;
  const auto character = engine.open(file).value();
  while (state.KeepRunning()) benchmark::DoNotOptimize(character->assistant()->repairs().value());
}
BENCHMARK(fix_different_boons)->Unit(benchmark::kMillisecond)->Arg(20)->Arg(200)->Arg(2'000);

void finish(benchmark::State& state) {
  percentiles(state, sample(Engine(), leave_half_done),
              [](const Character& character) { return character.assistant()->finish("bench", ""); });
}
BENCHMARK(finish)->Unit(benchmark::kMicrosecond)->Iterations(samples);

}  // namespace
}  // namespace muster::swords
