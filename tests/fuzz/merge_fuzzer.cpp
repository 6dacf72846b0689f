// The input is one side of a merge. The base is a sample, and the other side has a few changes of its own.
#include "core/json_parse.hpp"
#include "core/merge.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"

using namespace muster;

namespace {

Json changed_elsewhere(Json file) {
  file.slot("name") = "Another";
  file.slot("biography").slot("notes") = "Seen at the mill.";
  for (const std::string_view key : {"history", "inventory", "boons"}) {
    if (Json* list = file.find(key); list && list->as_array() && !list->as_array()->empty())
      list->as_array()->pop_back();
  }
  return file;
}

void check_merges(MergeKind kind, const Json& base, const Json& ours, const Json& theirs) {
  const Result<Merged> merged = fuzz::engine().merge(kind, base, ours, theirs);
  if (!merged) return;
  for (const Clash& clash : merged->clashes)
    std::ignore = fuzz::engine().take_theirs(kind, merged->file, clash);
  const Result<Merged> alone = fuzz::engine().merge(kind, base, ours, base);
  fuzz::require(alone && alone->clashes.empty(), "a side that is unchanged clashes with nothing");
  std::ignore = fuzz::engine().merge(kind, {}, theirs, ours);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  const Json::Array& samples = fuzz::sample_characters();
  return fuzz::mutate_json(data, size, room, seed, samples[seed % samples.size()]);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Result<Json> ours = parse_json(fuzz::text_of(data, size));
  if (!ours) return 0;
  const Json::Array& samples = fuzz::sample_characters();
  const Json& base = samples[size % samples.size()];
  for (const MergeKind kind : {MergeKind::character, MergeKind::data})
    check_merges(kind, base, *ours, changed_elsewhere(base));
  return 0;
}
// NOLINTEND(readability-identifier-naming)
