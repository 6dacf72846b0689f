// Whatever house rules load must evaluate, plan, fix, finish, advise and print.
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/mutator.hpp"
#include "swords/assist/advice/advice.hpp"
#include "swords/assist/finish/npc.hpp"
#include "swords/character.hpp"

using namespace muster;

namespace {

/// Reading the tables is most of a run, so the long ones keep only what two roles and the samples name.
Json few_tables() {
  Json tables = swords::Library().open({})->tables->source;
  const auto keep = [&](std::string_view table, auto is_kept) {
    std::erase_if(*tables.slot(table).as_object(),
                  [&](const Json::Member& row) { return !is_kept(row.key); });
  };
  keep("roles", [](const std::string& id) { return id == "levy" || id == "duellist"; });
  for (const std::string_view table : {"peoples", "details", "clashes", "needs", "combat_manoeuvres"})
    tables.slot(table) = Json::object();
  std::string named = to_line(tables.slot("roles")) + to_line(fuzz::sample_characters());
  const auto is_named = [&](const std::string& id) {
    return named.find('"' + id + '"') != std::string::npos;
  };
  keep("items", is_named);
  const Json::Object& talents = *tables.slot("talents").as_object();
  for (std::size_t at = talents.size(); at-- > 0;) {
    if (is_named(talents[at].key)) named += to_line(talents[at].value);
  }
  keep("talents", is_named);
  return tables;
}

const Json& tables() {
  static const Json few = few_tables();
  return few;
}

void repair(const swords::SwordsCharacter& character) {
  const auto assistant = character.assistant();
  std::ignore = assistant->plan();
  for (const Proposal& repair : assistant->repairs().value_or(std::vector<Proposal>())) {
    // The history is the player's to correct and the rules the GM's, and a repair leaves both alone.
    const Report report = repair.character->report();
    for (const Issue& error : report.errors)
      fuzz::require(error.section == "history" || error.section == "file",
                    "a repair is legal, but: " + error.message);
  }
}

void finish(const swords::SwordsCharacter& character) {
  if (const Result<Proposal> finished = character.assistant()->finish("1", ""))
    fuzz::print(*finished->character);
}

void advise(const swords::SwordsCharacter& character) {
  const std::vector<swords::Foe> foes = typical_foes(character.build().rules, character.build().power_level);
  if (!foes.empty()) std::ignore = swords::Advice(character.play(), foes).json();
}

void show(const swords::SwordsCharacter& character) { fuzz::print(character); }

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  static const Json donor = Json().add("tables", tables());
  return fuzz::mutate_json(data, size, room, seed, donor);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto library = std::make_shared<swords::Library>(tables());
  static const bool is_sound = library->open({}).has_value();
  fuzz::require(is_sound, "the few tables can be read");
  const Result<swords::Rulebook> rules =
      parse_json(fuzz::text_of(data, size)).and_then([](const Json& file) { return library->open(file); });
  if (!rules) return 0;
  // One character and one job to a run keep the runs quick.
  constexpr std::array jobs{show, repair, show, finish, show, advise, show};
  const Json::Array& samples = fuzz::sample_characters();
  if (const auto character = swords::SwordsCharacter::open(library, samples[size % samples.size()], &*rules))
    jobs[size % jobs.size()](**character);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
