#pragma once

#include "swords/assist/advice/kit_graph.hpp"

namespace muster::swords {

struct FoundKit {
  /// Places in the problem's `pieces`.
  std::vector<std::size_t> worn;
  /// Whether no other choice within the money and the weight has a lower chance of a wound.
  bool is_proved = false;
};

/// The shortest path through the graph within both limits. Putting a price on money and on weight (Lagrangian
/// relaxation) gives each node a lower bound, under which few partial kits have to be followed.
FoundKit search_kit(const KitProblem& problem);

}  // namespace muster::swords
