#pragma once

#include "arena/rulebook.hpp"

// The spec's steps that throw dice, and the values that follow from them.
namespace muster::arena {

inline constexpr int starting_experience = 700;
inline constexpr int least_gold = 50;
inline constexpr int most_gold = 199;
inline constexpr int player_status = 0x4000;

/// One press of Roll.
struct Roll {
  Attributes attributes{};
  int health_die = 0;
  int bonus_points = 0;
  /// What the character has if this roll is the one kept.
  int gold = 0;
  std::uint32_t state_after = 0;
};

constexpr Throw attribute_throw(Dice dice) { return Throw::of(20, dice); }
constexpr Throw bonus_throw(Dice dice) { return Throw::of(25, dice); }

/// What an attribute gains on top of its throw.
constexpr int attribute_extra(Dice dice) { return dice == Dice::original ? 1 : 0; }

/// Rolls for one class, race and gender. Every state must be usable (is_usable_state).
class Roller {
 public:
  Roller(const Attributes& base, int health_die, Dice dice);

  Roll roll(std::uint32_t state) const;

  /// The state after so many rolls.
  std::uint32_t skip(std::uint32_t state, int rolls) const;

  const Attributes& base() const { return base_; }
  Dice dice() const { return dice_; }

 private:
  Attributes base_;
  Throw health_;
  Dice dice_;
};

/// The city's place in its province. `state` is the generator's just after this draw.
int home_city_index(const Race& race, std::uint32_t state, Dice dice);

int portrait_byte(Id<Race> race, Gender gender, int face);

/// From the scale of 0 to 255, on which the game stores attributes, to the one it shows.
int to_shown_scale(int stored);
int to_stored_scale(int shown);

/// What Endurance adds to each health die, and to healing.
int health_bonus(int shown_endurance);

struct Derived {
  int damage = 0;
  int max_kilos = 0;
  int magic_defence = 0;
  /// To hit, and to defend.
  int agility = 0;
  int charisma = 0;
  /// To health, and to healing.
  int health = 0;
  int fatigue = 0;
  int spell_points = 0;
};

Derived derive(const Attributes& attributes, const Class& vocation);

/// What the game displays until creation is over, whatever is spent on Endurance.
int health_while_creating(const Roll& roll, Dice dice);
int final_health(const Roll& roll, int final_endurance, Dice dice);

}  // namespace muster::arena
