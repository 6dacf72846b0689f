#include "arena/rerolling.hpp"

#include "arena/advice.hpp"

namespace muster::arena {
namespace {

bool is_on_same_roll(const Choices& old, const Choices& next) {
  if (old.recorded && next.recorded) return old.recorded->is_same_roll(*next.recorded);
  return !old.recorded && !next.recorded && old.rerolls == next.rerolls;
}

/// The dice that replay the character's own rolls, also while a recorded one stands in their place.
Dice own_dice(const Build& build) {
  return build.choices.dice ? static_cast<Dice>(build.choices.dice.id->index)
                            : build.house.dice.value_or(Dice::documented);
}

}  // namespace

Choices with_rolls_kept(const Build& before, const Build& after) {
  const Choices& old = before.choices;
  Choices next = after.choices;
  RollLog& log = next.rolls;
  if (old.state != next.state) {
    // What the game rolled owes nothing to the state.
    std::erase_if(log.others, [](const OtherRoll& roll) { return !roll.recorded; });
    log = {.others = std::move(log.others)};
    if (!next.recorded) next.bonus = {};
  } else if (!is_on_same_roll(old, next) || own_dice(before) != own_dice(after)) {
    if (old.recorded) {
      log.leave(*old.recorded, old.bonus);
    } else {
      log.leave(old.rerolls, old.bonus, next.rerolls);
    }
    log.change_dice(own_dice(before), own_dice(after));
    next.bonus = next.recorded ? log.return_to(*next.recorded) : log.return_to(next.rerolls);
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
