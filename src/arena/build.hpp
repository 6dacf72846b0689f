#pragma once

#include "arena/choices.hpp"
#include "arena/generation.hpp"
#include "arena/house_rules.hpp"
#include "core/fields.hpp"
#include "core/report.hpp"

namespace muster::arena {

/// Choices with their dice replayed. It borrows the rulebook.
struct Build {
  Build(const Rulebook& rulebook, Choices made, HouseRules house_rules = {});

  const Rulebook& rules;
  Choices choices;
  HouseRules house;
  Gender gender = Gender::male;
  Dice dice = Dice::documented;
  /// Null until they are chosen.
  const Class* vocation = nullptr;
  const Race* race = nullptr;
  /// The last roll, or the recorded one, once there is a class and a race.
  std::optional<Roll> roll;

  /// The values of a character that was read from a save, or else null.
  const Recorded* saved() const;
  int level() const { return saved() ? saved()->level : 1; }
  Amount experience() const { return saved() ? saved()->experience : starting_experience; }
  /// Its number among all the provinces' cities, where that is known.
  std::optional<int> home_city() const;
  /// Whether this roll comes of a search, and so not from the character's `state` alone.
  bool has_searched() const;
  /// By their numbers. Needs a class.
  std::vector<int> spells() const;

  // These need a roll. Health and gold are empty where a player did not type them in.
  std::uint32_t state_of_roll(int reroll) const;
  Roller roller() const;
  /// With the bonus points.
  Attributes attributes() const;
  Derived derived() const;
  std::optional<int> shown_health() const;
  std::optional<int> health() const;
  std::optional<Amount> gold() const;

  int points_spent() const;
  int points_left() const { return (roll ? roll->bonus_points : 0) - points_spent(); }
  /// The portrait, or the nearest one that exists.
  int face() const;
};

Report check(const Build& build);
/// The part of that for a roll that was typed in from the game's screen.
void check_typed_roll(const Build& build, Report& report);
/// And for one that was read from a save.
void check_saved_values(const Build& build, Report& report);
/// Why what a save recorded cannot be edited.
Message saved_reason();

/// Borrows from the build.
Fields form_fields(const Build& build);

}  // namespace muster::arena
