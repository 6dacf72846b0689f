#pragma once

#include "swords/sections/build.hpp"

// The finished character's numbers.
namespace muster::swords {

/// Attributes and derived values after race, boons, banes and school, and before encumbrance.
struct Stats {
  std::vector<Amount> attributes;
  std::array<Amount, derived::count> derived{};

  Amount operator[](Id<Attribute> id) const { return attributes[id.index]; }
  Amount operator[](Id<Derived> id) const { return derived[id.index]; }
};

Stats stats_of(const Build& build);

struct Load {
  /// In thousandths.
  Amount weight = 0;
  Amount level = 0;
  const Encumbrance* encumbrance = nullptr;
  Amount combat_pool = 0;
  Amount mobility = 0;
};

/// What is carried, and the combat pool and mobility that it leaves.
Load load_of(const Build& build, const Stats& stats);

struct Protection {
  const HitLocation* location = nullptr;
  /// The highest of each among the worn pieces.
  ArmourValues values{};
  /// Each worn piece that covers it, with its weak spots.
  std::vector<std::string> pieces;
};

/// One for each hit location.
std::vector<Protection> armour_of(const Build& build);

}  // namespace muster::swords
