#pragma once

#include "arena/build.hpp"

// Help with a roll: finding a good one, and spending its points.
namespace muster::arena {

/// Searches are refused for targets that fewer rolls than one in this many can reach.
inline constexpr double rarest_search = 5'000'000;

int sum_of(const Attributes& values);

/// Reads `{"str": 55, "end": 60}`. An attribute without a target has 0.
Attributes read_targets(const Reader& targets, const Rulebook& rules);

/// The points that lift each attribute of a roll to its target, however many it has.
Attributes points_to_reach(const Roll& roll, const Attributes& targets);

/// Of each six points, three go to the class's first attribute, two to its second and one to its third.
std::size_t attribute_for_point(const Class& vocation, int point);

/// Adds a roll's remaining points to `spent`, on the attributes that suit the class. Points that break the
/// rules are taken back first.
Attributes spend_to_suit(const Class& vocation, const Roll& roll, Attributes spent = {});

/// Refuses, with the reason, targets that no roll meets or that are too rare to search for.
Result<void> check_reachable(const Attributes& base, const Attributes& targets, Dice dice);

struct Found {
  /// The state from which the first roll is the one found.
  std::uint32_t state = 0;
  Roll roll;
  Amount rerolls = 0;
};

/// Rerolls from `state` until the bonus points can meet the targets. Call check_reachable first.
Result<Found> search(const Roller& roller, std::uint32_t state, const Attributes& targets);

}  // namespace muster::arena
