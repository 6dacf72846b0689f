#pragma once

#include "arena/recorded.hpp"

namespace muster::arena {

/// A roll that a search found. It starts from a state of its own, and later rolls go on from it.
struct FoundRoll {
  int reroll = 0;
  std::uint32_t state = 0;
  /// How many rolls the search made, this one included.
  Amount tries = 0;
};

/// A roll that the player has left, with the bonus points that were spent on it.
struct OtherRoll {
  int reroll = 0;
  Attributes bonus{};
  /// Where they are not the character's present dice.
  std::optional<Dice> dice;
  /// For a roll that the game made, which has no `reroll`.
  std::optional<Recorded> recorded;
};

/// What keeps every roll of a character as the player saw it.
struct RollLog {
  /// The class whose health die leads from each roll to the next, where that is no longer the character's.
  Ref<Class> rolled_as;
  std::vector<FoundRoll> found;
  std::vector<OtherRoll> others;

  const FoundRoll* found_at(int reroll) const;
  /// The last roll that the player has seen, while on this one.
  int furthest(int reroll) const;

  /// Keeps the points of a roll that is being left for another.
  void leave(int reroll, const Attributes& bonus, int next_reroll);
  /// Gives back the points that were spent on a roll, if any.
  Attributes return_to(int reroll);

  /// The same two, for a roll that the game made.
  void leave(const Recorded& recorded, const Attributes& bonus);
  Attributes return_to(const Recorded& recorded);

  /// Sets aside the points that were spent with one kind of dice, and takes up those of the other.
  void change_dice(Dice from, Dice to);
};

std::vector<FoundRoll> read_found_rolls(const Reader& list);
std::vector<OtherRoll> read_other_rolls(const Reader& list, const Rulebook& rules);
Json found_rolls_json(const std::vector<FoundRoll>& found);
Json other_rolls_json(const std::vector<OtherRoll>& others, const Rulebook& rules);

}  // namespace muster::arena
