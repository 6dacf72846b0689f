#pragma once

#include "core/referee.hpp"
#include "swords/play/play.hpp"

namespace muster::swords {

/// Advances, purchases under the known price, own items with figures of combat, and gained Grit.
std::vector<Claim> claims_of(const Play& play, std::span<const Award> awards);

}  // namespace muster::swords
