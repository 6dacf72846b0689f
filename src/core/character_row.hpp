#pragma once

#include <optional>
#include <string>

#include "core/limits.hpp"

namespace muster {

/// A character of any game as one row of a spreadsheet. What its game lacks stays empty.
struct CharacterRow {
  using Figure = std::optional<Amount>;

  std::string race_id, race_name, class_id, class_name, gender, player, home_city;
  std::string power_level, social_class, wealth, school, purse;
  /// Lists, in words.
  std::string proficiencies, talents, skills, boons, banes, inventory;

  Figure strength, agility, endurance, willpower, intelligence, health_attribute, wit, perception,
      personality, speed, luck;
  Figure adroitness, mobility, carry, charisma, toughness, grit, combat_pool, school_level;
  Figure health, spell_points, fatigue, gold;
};

}  // namespace muster
