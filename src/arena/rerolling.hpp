#pragma once

#include "arena/build.hpp"

// Moving between rolls, so that none is lost and none changes under the player.
namespace muster::arena {

/// The choices of `after`, which an edit made of `before`, with what follows from that for the rolls. Each
/// roll keeps its own bonus points, and its attributes outlast a change of class.
Choices with_rolls_kept(const Build& before, const Build& after);

/// With the next roll that can meet the targets, after all that the player has seen, and the points spent
/// that the targets need. Needs a roll.
Result<Choices> with_roll_found(const Build& build, const Attributes& targets);

}  // namespace muster::arena
