#include "arena/roll_log.hpp"

#include <algorithm>

#include "arena/choices.hpp"

namespace muster::arena {
namespace {

int read_reroll(Reader& entry) {
  return static_cast<int>(entry["reroll"].required().integer(0, reroll_limit));
}

void add_other(std::vector<OtherRoll>& others, OtherRoll roll) {
  if (others.size() == limits::list_entries) others.erase(others.begin());
  others.push_back(std::move(roll));
}

Attributes take_other(std::vector<OtherRoll>& others, const auto& is_wanted) {
  const auto at = std::ranges::find_if(others, is_wanted);
  if (at == others.end()) return {};
  const Attributes bonus = at->bonus;
  others.erase(at);
  return bonus;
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
  add_other(others, {reroll, bonus});
}

Attributes RollLog::return_to(int reroll) {
  return take_other(
      others, [&](const OtherRoll& roll) { return !roll.recorded && !roll.dice && roll.reroll == reroll; });
}

void RollLog::leave(const Recorded& recorded, const Attributes& bonus) {
  return_to(recorded);
  add_other(others, {.bonus = bonus, .recorded = recorded});
}

Attributes RollLog::return_to(const Recorded& recorded) {
  return take_other(
      others, [&](const OtherRoll& roll) { return roll.recorded && roll.recorded->is_same_roll(recorded); });
}

void RollLog::change_dice(Dice from, Dice to) {
  for (OtherRoll& roll : others) {
    if (roll.recorded) continue;
    roll.dice = roll.dice.value_or(from);
    if (roll.dice == to) roll.dice.reset();
  }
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
    OtherRoll& roll = others.emplace_back(OtherRoll{.recorded = read_recorded(entry["recorded"], rules)});
    if (!roll.recorded) roll.reroll = read_reroll(entry);
    if (const Reader dice = entry["dice"]; dice.present()) {
      if (const auto id = rules.dice.require(dice.name(), dice)) roll.dice = static_cast<Dice>(id->index);
    }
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
    Json json = roll.recorded ? Json().add("recorded", recorded_json(*roll.recorded, rules))
                              : Json().add("reroll", roll.reroll);
    if (roll.dice) json.add("dice", rules.row(*roll.dice).id);
    json.add_if_any("bonus", bonus_json(roll.bonus, rules));
    return json;
  });
}

}  // namespace muster::arena
