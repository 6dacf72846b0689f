#include "arena/rerolling.hpp"

#include "arena/advice.hpp"

namespace muster::arena {

Choices with_rolls_kept(const Build& before, const Build& after) {
  const Choices& old = before.choices;
  Choices next = after.choices;
  if (old.state != next.state) {
    next.rolls = {};
    next.bonus = {};
  } else if (old.rerolls != next.rerolls || old.recorded.has_value() != next.recorded.has_value()) {
    if (!old.recorded) next.rolls.leave(old.rerolls, old.bonus, next.rerolls);
    next.bonus = next.recorded ? Attributes{} : next.rolls.return_to(next.rerolls);
  } else if (before.dice != after.dice) {
    next.bonus = {};
    for (OtherRoll& other : next.rolls.others) other.bonus = {};
  } else if (before.roll && before.vocation != after.vocation && old.rolls.furthest(old.rerolls) > 0) {
    // Each health die takes its own number of draws, so with another the later rolls would all be others.
    if (!next.rolls.rolled_as) next.rolls.rolled_as = old.vocation;
    if (after.vocation && after.vocation->health_die == after.rules.classes[*next.rolls.rolled_as].health_die)
      next.rolls.rolled_as = {};
  }
  return next;
}

Result<Choices> with_roll_found(const Build& build, const Attributes& targets) {
  if (build.house.max_rerolls)
    return refused("", "The house rules limit rerolls, so there is no searching for a roll.");
  if (build.choices.recorded)
    return refused("", "This roll was made by the game, so only the game can reroll it.");
  Choices choices = build.choices;
  const int reroll = choices.rolls.furthest(choices.rerolls) + 1;
  if (reroll > reroll_limit || choices.rolls.found.size() == limits::list_entries)
    return refused("", "A character can be rerolled at most 10,000 times, of them 2,000 by a search.");
  const Roller roller = build.roller();
  if (Result<void> possible = check_reachable(roller.base(), targets, build.dice); !possible)
    return failure_of(possible);
  Result<Found> found = search(roller, build.state_of_roll(reroll), targets);
  if (!found) return failure_of(found);
  choices.rolls.found.push_back({reroll, found->state, found->rerolls + 1});
  choices.rolls.leave(choices.rerolls, choices.bonus, reroll);
  choices.rerolls = reroll;
  choices.bonus = points_to_reach(found->roll, targets);
  return choices;
}

}  // namespace muster::arena
