#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>

#include "api/engine.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/merge.hpp"
#include "swords/character.hpp"

namespace muster::swords {
namespace {

/// A legal history at the limit, in which every tenth entry is each of these.
Json longest_campaign() {
  const Json round = parse_json(R"([
    {"do": "award", "arc": 9, "note": "An evening", "date": "2027-01-09"},
    {"do": "advance", "field": "attributes.wit", "arc": 1},
    {"do": "advance", "field": "skills.riding", "arc": 3},
    {"do": "advance", "field": "banes.old-wound", "detail": "Thigh"},
    {"do": "buy_off", "field": "banes.old-wound"},
    {"do": "money", "amount": "4 sp", "note": "Pay"},
    {"do": "money", "amount": "-3 sp", "note": "Lodging"},
    {"do": "gain", "item": {"id": "bodkin"}, "paid": "1 sp"},
    {"do": "lose", "item": "bodkin", "count": 12},
    {"do": "lose", "item": "bodkin", "count": 8}])")
                         .value();
  std::ostringstream text;
  text << std::ifstream(MUSTER_SOURCE_DIR "/tests/cases/sergeant.json").rdbuf();
  Json file = parse_json(text.str()).value();
  for (std::size_t at = 0; at < limits::history_entries; ++at)
    file.slot("history").push((*round.as_array())[at % 10]);
  return file;
}

/// From choices to the report, every field and the sheet. The target is 10 ms.
void evaluate_10000_entries(benchmark::State& state) {
  const Engine engine;
  const auto opened = engine.open(longest_campaign()).value();
  if (!opened->report().valid()) return state.SkipWithError(opened->report().errors.front().message.c_str());
  const auto& character = dynamic_cast<const SwordsCharacter&>(*opened);
  while (state.KeepRunning()) benchmark::DoNotOptimize(form_json(*character.with(character.build().choices)));
}
BENCHMARK(evaluate_10000_entries)->Unit(benchmark::kMillisecond);

/// The same from the file's text, with parsing and reading.
void open_and_evaluate_10000_entries(benchmark::State& state) {
  const Engine engine;
  const std::string text = to_pretty(longest_campaign());
  while (state.KeepRunning())
    benchmark::DoNotOptimize(form_json(*engine.open(parse_json(text).value()).value()));
}
BENCHMARK(open_and_evaluate_10000_entries)->Unit(benchmark::kMillisecond);

/// From three parsed files to the merged one, where each side added an entry and corrected another. The
/// target is 50 ms.
void merge_10000_entries(benchmark::State& state) {
  const Engine engine;
  Json file = longest_campaign();
  file.slot("history").as_array()->resize(limits::history_entries - 10);
  const auto base = engine.open(file).value();
  const auto changed = [&](std::string_view correction, std::uint64_t entropy) {
    const Edit award{"history", Json().add("do", "award").add("arc", 1), Edit::Action::append, entropy};
    return base->edited(parse_edit(correction).value(), false).value()->edited(award, false).value()->file();
  };
  const Json old = base->file(), ours = changed("history[5].note=Ours", 1),
             theirs = changed("history[9000].arc=10", 2);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(engine.merge(MergeKind::character, old, ours, theirs).value());
}
BENCHMARK(merge_10000_entries)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace muster::swords
