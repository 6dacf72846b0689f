#include "arena/roll_log.hpp"

#include <algorithm>

#include "arena/choices.hpp"

namespace muster::arena {
namespace {

int read_reroll(Reader& entry) {
  return static_cast<int>(entry["reroll"].required().integer(0, reroll_limit));
}

}  // namespace

const FoundRoll* RollLog::found_at(int reroll) const {
  const auto at = std::ranges::find(found, reroll, &FoundRoll::reroll);
  return at == found.end() ? nullptr : &*at;
}

int RollLog::furthest(int reroll) const {
  for (const FoundRoll& roll : found) reroll = std::max(reroll, roll.reroll);
  for (const OtherRoll& roll : others) reroll = std::max(reroll, roll.reroll);
  return reroll;
}

void RollLog::leave(int reroll, const Attributes& bonus, int next_reroll) {
  // The furthest roll is listed even without points, so that a search does not take its place.
  if (bonus == Attributes{} && reroll <= furthest(next_reroll)) return;
  return_to(reroll);
  if (others.size() == limits::list_entries) others.erase(others.begin());
  others.push_back({reroll, bonus});
}

Attributes RollLog::return_to(int reroll) {
  const auto at = std::ranges::find(others, reroll, &OtherRoll::reroll);
  if (at == others.end()) return {};
  const Attributes bonus = at->bonus;
  others.erase(at);
  return bonus;
}

std::vector<FoundRoll> read_found_rolls(const Reader& list) {
  std::vector<FoundRoll> found;
  for (Reader& entry : list.elements()) {
    found.push_back({read_reroll(entry), read_state(entry["state"].required()),
                     entry["tries"].integer(1, Amount{1} << 32, 1)});
  }
  return found;
}

std::vector<OtherRoll> read_other_rolls(const Reader& list, const Rulebook& rules) {
  std::vector<OtherRoll> others;
  for (Reader& entry : list.elements()) {
    OtherRoll& roll = others.emplace_back(OtherRoll{read_reroll(entry)});
    for (const auto& [key, points] : entry["bonus"].members()) {
      if (const auto id = rules.attributes.require(key, points))
        roll.bonus[id->index] = static_cast<int>(points.modifier());
    }
  }
  return others;
}

Json found_rolls_json(const std::vector<FoundRoll>& found) {
  return json_list(found, [](const FoundRoll& roll) {
    return Json().add("reroll", roll.reroll).add("state", roll.state).add("tries", roll.tries);
  });
}

Json other_rolls_json(const std::vector<OtherRoll>& others, const Rulebook& rules) {
  return json_list(others, [&](const OtherRoll& roll) {
    return Json().add("reroll", roll.reroll).add_if_any("bonus", bonus_json(roll.bonus, rules));
  });
}

}  // namespace muster::arena
