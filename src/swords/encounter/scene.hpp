#pragma once

#include "core/party/scene.hpp"
#include "swords/encounter/encounter.hpp"

namespace muster::swords::encounter {

/// Players see a foe's name once it has come to blows, and its figures only if the GM shows them.
party::Scene scene_of(SwordsGame& game, const Encounter& encounter);

}  // namespace muster::swords::encounter
