#include "arena/generation.hpp"

namespace muster::arena {
namespace {

constexpr int base_health = 25;

int draw_gold(Generator& generator) { return least_gold + generator.below(most_gold - least_gold + 1); }

/// A template, so that the dice are constants and no draw needs a division.
template <Dice Reading>
Roll roll_with(const Attributes& base, const Throw& health, std::uint32_t state) {
  constexpr Throw gain = attribute_throw(Reading);
  constexpr Throw bonus = bonus_throw(Reading);
  Generator generator(state);
  Roll roll;
  if (Reading == Dice::original) roll.gold = draw_gold(generator);
  for (std::size_t at = 0; at < attribute_count; ++at)
    roll.attributes[at] = base[at] + gain.roll(generator) + attribute_extra(Reading);
  roll.health_die = health.roll(generator);
  roll.bonus_points = bonus.roll(generator);
  roll.state_after = generator.state();
  // The spec draws gold after the last roll, so this draw is no part of a reroll.
  if (Reading == Dice::documented) roll.gold = draw_gold(generator);
  return roll;
}

// The game's divisions cut toward zero, as C++'s do.
int fifths_above_average(int shown) { return (shown - 50) / 5; }

/// The game adds a half and a quarter that are each rounded down.
int spell_points(int shown, int quarters) {
  return shown * (quarters / 4) + ((quarters & 2) != 0 ? shown / 2 : 0) +
         ((quarters & 1) != 0 ? shown / 4 : 0);
}

}  // namespace

Roller::Roller(const Attributes& base, int health_die, Dice dice)
    : base_(base), health_(Throw::of(health_die, dice)), dice_(dice) {}

Roll Roller::roll(std::uint32_t state) const {
  return dice_ == Dice::original ? roll_with<Dice::original>(base_, health_, state)
                                 : roll_with<Dice::documented>(base_, health_, state);
}

std::uint32_t Roller::skip(std::uint32_t state, int rolls) const {
  for (int done = 0; done < rolls; ++done) state = roll(state).state_after;
  return state;
}

int home_city_index(const Race& race, std::uint32_t state, Dice dice) {
  return static_cast<int>(state >> 16) %
         (dice == Dice::original ? race.original_cities : cities_per_province);
}

int portrait_byte(Id<Race> race, Gender gender, int face) {
  return (static_cast<int>(race.index) * faces_per_portrait_set + face) |
         (gender == Gender::female ? 0x80 : 0);
}

int to_shown_scale(int stored) { return (stored * 100 + (stored < 0 ? -128 : 128)) / 256; }

int to_stored_scale(int shown) { return shown == attribute_cap ? 255 : (shown * 256 + 50) / 100; }

int health_bonus(int shown_endurance) { return (to_stored_scale(shown_endurance) - 116) / 25; }

Derived derive(const Attributes& attributes, const Class& vocation) {
  const int stored_strength = to_stored_scale(attributes[strength]);
  return {.damage = (stored_strength - 122) / 13,
          .max_kilos = to_shown_scale(2 * stored_strength),
          .magic_defence = fifths_above_average(attributes[willpower]),
          .agility = fifths_above_average(attributes[agility]),
          .charisma = fifths_above_average(attributes[personality]),
          .health = health_bonus(attributes[endurance]),
          .fatigue = attributes[strength] + attributes[endurance],
          .spell_points = spell_points(attributes[intelligence], vocation.spell_point_quarters)};
}

int health_while_creating(const Roll& roll, Dice dice) {
  const int rolled = roll.health_die + health_bonus(roll.attributes[endurance]);
  return base_health + (dice == Dice::original && rolled == 0 ? 1 : rolled);
}

int final_health(const Roll& roll, int final_endurance, Dice dice) {
  // The original program leaves the rolled Endurance's bonus in, and so counts Endurance twice.
  const int before =
      dice == Dice::original ? health_while_creating(roll, dice) : base_health + roll.health_die;
  return before + health_bonus(final_endurance);
}

}  // namespace muster::arena
