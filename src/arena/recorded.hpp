#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

struct CarriedItem {
  std::string name;
  bool equipped = false;
};

/// Values that the real game made, which no state can replay.
struct Recorded {
  enum class Source { screen, save };

  Source source = Source::screen;
  /// From the creation screen, as rolled. From a save, with every point that was ever spent.
  Attributes attributes{};
  int bonus_points = 0;
  /// The maximum, as the game showed it.
  std::optional<int> health;
  std::optional<Amount> gold;

  // Only a save has these.
  std::optional<int> home_city;
  int level = 1;
  Amount experience = 0;
  int current_health = 0;
  int spell_points = 0;
  int current_spell_points = 0;
  std::vector<CarriedItem> items;
  std::vector<int> spells;

  Json unknown_keys;

  /// Health and gold are optional, and may be filled in later.
  bool is_same_roll(const Recorded& other) const {
    return source == other.source && attributes == other.attributes && bonus_points == other.bonus_points;
  }
};

/// Empty when the value is missing.
std::optional<Recorded> read_recorded(Reader value, const Rulebook& rules);
Json recorded_json(const Recorded& recorded, const Rulebook& rules);
Json item_json(const CarriedItem& item);

/// Reads `{"str": 55, ...}`, which must have all eight.
Attributes read_all_attributes(const Reader& values, const Rulebook& rules);

}  // namespace muster::arena
