#pragma once

#include "swords/sections/armour.hpp"
#include "swords/sections/effects.hpp"

// The finished character's numbers.
namespace muster::swords {

/// Attributes and derived values after race, boons, banes, school and talents, and before encumbrance.
struct Stats {
  std::vector<Amount> attributes;
  std::array<Amount, derived::count> derived{};
  /// Carry as it counts against encumbrance.
  Amount carry_against_load = 0;

  Amount operator[](Id<Attribute> id) const { return attributes[id.index]; }
  Amount operator[](Id<Derived> id) const { return derived[id.index]; }
};

Stats stats_of(const Build& build);
Stats stats_of(const Build& build, const Effects& effects);

/// How a figure comes about: "half of Willpower 2, Soldier 2".
std::string sum_text(const Build& build, Id<Derived> id);
std::string sum_text(const Build& build, const Effects& effects, const Stats& stats, Id<Derived> id);
/// The same for an attribute or for Carry against encumbrance, or nothing where nothing changes it.
std::string sum_text(const Build& build, const Effects& effects, Id<Attribute> id);
std::string carry_sum_text(const Effects& effects, const Stats& stats);

/// Where the weight is. Weights are in thousandths.
struct Burden {
  /// On the character.
  Amount weight = 0;
  /// What is marked as held when no hand is left for it.
  std::vector<std::string_view> unowned;
  /// What is put on mounts and carts, and what they take. The character carries the rest.
  Amount loaded = 0;
  Amount capacity = 0;
};

Burden burden_of(const Build& build);

struct Load : Burden {
  /// What the weight is measured against.
  Amount carry = 0;
  Amount level = 0;
  const Encumbrance* encumbrance = nullptr;
  Amount combat_pool = 0;
  Amount mobility = 0;
};

/// What is carried, and the combat pool and mobility that it leaves.
Load load_of(const Build& build, const Stats& stats);
Load load_under(const Tables& tables, const Stats& stats, Burden burden);

/// The most that can be carried with no further level of encumbrance.
Amount most_weight(const Load& load);

/// Warns of what is held without a hand, or loaded without a mount.
void check_burden(const Build& build, Report& report);

}  // namespace muster::swords
