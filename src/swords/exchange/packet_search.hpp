#pragma once

#include "swords/choices/choices.hpp"

namespace muster::swords {

/// Turns bought skill levels into the packets that give the same levels for the fewest points. False where
/// there were too many ways to try them all, in which case it uses the best that it found.
bool infer_packets(const Tables& tables, Choices& choices);

}  // namespace muster::swords
