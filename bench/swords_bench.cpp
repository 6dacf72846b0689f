#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>

#include "api/engine.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "swords/character.hpp"
#include "swords/sections/evaluate.hpp"

namespace muster::swords {
namespace {

std::unique_ptr<Character> soldier(const Engine& engine) {
  std::ostringstream text;
  text << std::ifstream(MUSTER_SOURCE_DIR "/examples/soldier.json").rdbuf();
  return engine.open(parse_json(text.str()).value()).value();
}

/// From choices to the budgets, errors, warnings, every field and the sheet.
void whole_form(benchmark::State& state) {
  const Engine engine;
  const auto character = soldier(engine);
  const Build& opened = dynamic_cast<const SwordsCharacter&>(*character).build();
  while (state.KeepRunning()) {
    const Build build(opened.rules, opened.choices);
    benchmark::DoNotOptimize(check(build));
    benchmark::DoNotOptimize(form_fields(build));
    benchmark::DoNotOptimize(character->sheet());
  }
}
BENCHMARK(whole_form)->Unit(benchmark::kMicrosecond);

void whole_form_as_json_text(benchmark::State& state) {
  const Engine engine;
  const auto character = soldier(engine);
  while (state.KeepRunning()) benchmark::DoNotOptimize(to_line(form_json(*character)));
}
BENCHMARK(whole_form_as_json_text)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace muster::swords
