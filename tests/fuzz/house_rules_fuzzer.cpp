// Whatever house rules load must evaluate, plan, fix, finish and print.
#include "core/assistant.hpp"
#include "core/json_parse.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/game.hpp"

using namespace muster;

namespace {

/// House rules that restate every table and option.
Json everything() {
  const swords::Rulebook book = *swords::Library().open({});
  return Json().add("tables", book.tables->source);
}

void assist(const Character& character, const Json& rules) {
  const auto assistant = character.assistant();
  std::ignore = assistant->plan();
  for (const Proposal& repair : assistant->repairs().value_or(std::vector<Proposal>())) {
    // The history is the player's to correct, and a repair leaves it alone.
    const Report report = repair.character->report();
    for (const Issue& error : report.errors)
      fuzz::require(error.section == "history", "a repair is legal, but: " + error.message);
  }
  if (const Result<Proposal> finished = assistant->finish("1", ""))
    fuzz::exercise(*finished->character, rules);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  static const Json donor = everything();
  return fuzz::mutate_json(data, size, room, seed, donor);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Result<Json> rules = parse_json(fuzz::text_of(data, size));
  if (!rules || !fuzz::engine().check_rules(*rules)) return 0;
  // One character to a run keeps the runs quick.
  const Json::Array& samples = fuzz::sample_characters();
  if (const auto character = fuzz::engine().open(samples[size % samples.size()], *rules)) {
    fuzz::exercise(**character, *rules);
    assist(**character, *rules);
  }
  if (const auto blank = fuzz::engine().game<swords::SwordsGame>().blank(*rules)) {
    if (auto maker = swords::NpcMaker::open((*blank)->build(), {.seed = "1"})) std::ignore = maker->make(0);
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
