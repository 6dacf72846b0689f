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
  /// The last roll, once there is a class and a race.
  std::optional<Roll> roll;

  // These need a roll.
  Roller roller() const;
  /// With the bonus points.
  Attributes attributes() const;
  int health() const;

  int points_spent() const;
  int points_left() const { return (roll ? roll->bonus_points : 0) - points_spent(); }
  /// The portrait, or the nearest one that exists.
  int face() const;
};

Report check(const Build& build);

/// Borrows from the build.
Fields form_fields(const Build& build);

}  // namespace muster::arena
