#pragma once

#include "core/merge.hpp"
#include "swords/encounter/encounter.hpp"

// How two versions of an encounter meet: by `merge`, with each member as a character.
namespace muster::swords::encounter {

struct MergedEncounter {
  Encounter encounter;
  std::vector<muster::Clash> clashes;
};

/// A member whom one side drew again stays, if the other side did anything to them. Of two that were drawn
/// for one place, an untouched one gives way. Without a `base` the two have no version in common.
Result<MergedEncounter> merged(SwordsGame& game, const std::optional<Encounter>& base, Encounter ours,
                               Encounter theirs);

/// Settles a clash their way.
Result<Encounter> with_theirs(SwordsGame& game, const Encounter& now, const muster::Clash& clash);

}  // namespace muster::swords::encounter
