#include "fuzz/mutator.hpp"

#include <algorithm>

#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/random.hpp"
#include "fuzz/exercise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace muster::fuzz {
namespace {

constexpr auto edge_numbers =
    std::to_array<Amount>({0, 0, 1, 1, 2, 3, 8, 21, -1, 2000, 1'000'000, 1'000'000, -1'000'000});
constexpr auto edge_texts = std::to_array<std::string_view>(
    {"", " ", "0 cp", "1000000 gp", "each", "rank_plus_extras", "distinct", "choosy", "pennywise", "combined",
     "Knowledge", "Knowledge ()", "Knowledge (\u00e9)", "=<&\"\x1b\u202e\U0001F5E1"});

/// Some key or text from inside a value.
std::string word_from(const Json& value, Random& random) {
  if (const Json::Object* members = value.as_object(); members && !members->empty()) {
    const Json::Member& member = random.pick(*members);
    return random.chance(30) ? member.key : word_from(member.value, random);
  }
  if (const Json::Array* list = value.as_array(); list && !list->empty())
    return word_from(random.pick(*list), random);
  return value.as_string() ? *value.as_string() : "name";
}

void change(Json& value, const Json& donor, Random& random) {
  Json::Object* members = value.as_object();
  Json::Array* list = value.as_array();
  if (members && !members->empty() && random.chance(92)) {
    Json::Member member = random.pick(*members);
    if (random.chance(10)) member.key = word_from(donor, random);
    change(member.value, donor, random);
    value.slot(member.key) = std::move(member.value);
  } else if (list && !list->empty() && random.chance(92)) {
    Json& element = (*list)[random.below(list->size())];
    if (random.chance(65))
      change(element, donor, random);
    else
      list->resize(random.below(2 * list->size() + 2), Json(element));
  } else if (random.chance(members || list ? 60 : 10)) {
    value = random.chance(70) ? Json() : random.chance(50) ? Json::array() : Json(random.chance(50));
  } else if (const bool* flag = value.as_bool()) {
    value = !*flag;
  } else if (value.as_integer() && random.chance(95)) {
    value = random.pick(edge_numbers);
  } else {
    value = random.chance(50) ? Json(random.pick(edge_texts)) : Json(word_from(donor, random));
  }
}

/// Copies a branch to the same place, mostly changed.
void graft(Json& target, const Json& branch, const Json& donor, Random& random, int depth) {
  if (const Json::Object* members = branch.as_object();
      members && !members->empty() && (depth < 2 || random.chance(85))) {
    const Json::Member& member = random.pick(*members);
    graft(target.slot(member.key), member.value, donor, random, depth + 1);
    return;
  }
  target = branch;
  if (random.chance(85)) change(target, donor, random);
}

}  // namespace

std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed,
                        const Json& donor) {
  Random random(seed);
  Result<Json> value = parse_json(text_of(data, size));
  if (random.chance(25)) return LLVMFuzzerMutate(data, size, room);
  if (!value) value = Json::object();
  for (Amount changes = random.between(1, 3); changes > 0; --changes) {
    if (random.chance(50))
      change(*value, donor, random);
    else
      graft(*value, donor, donor, random, 0);
  }
  const std::string text = to_line(*value);
  if (text.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(text, data);
  return text.size();
}

}  // namespace muster::fuzz
