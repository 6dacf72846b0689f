#pragma once

#include "arena/recorded.hpp"
#include "arena/roll_log.hpp"

namespace muster::arena {

/// A character file. Every roll is replayed from `state` and `rerolls`, unless the values are recorded.
struct Choices {
  /// Empty until it is first kept.
  std::string id;
  std::string name;
  /// The character's own house rules, as they were written.
  Json rules;
  Ref<Class> vocation;
  Ref<Race> race;
  Ref<Named> gender;
  Ref<Described> dice;
  /// Usable, or 0 while no race is chosen and nothing has been drawn.
  std::uint32_t state = 0;
  int rerolls = 0;
  RollLog rolls;
  std::optional<Recorded> recorded;
  Attributes bonus{};
  int portrait = 0;
  std::string notes;

  /// Points given to attributes that do not exist.
  std::vector<std::pair<Unknown, Json>> unknown_bonus;
  Json unknown_keys;
  std::vector<Problem> warnings;
};

Result<Choices> read_choices(const Json& file, const Rulebook& rules);
Json choices_json(const Choices& choices, const Rulebook& rules);

/// `{"str": 5}`, without the attributes that have no points.
Json bonus_json(const Attributes& bonus, const Rulebook& rules);

/// Reads a state, and reports one that the generator cannot use. 0 when it is missing.
std::uint32_t read_state(const Reader& value);

}  // namespace muster::arena
