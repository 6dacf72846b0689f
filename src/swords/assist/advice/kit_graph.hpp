#pragma once

#include <cstdint>

#include "swords/assist/advice/matchup.hpp"

// Every way to dress, as paths through a graph with a layer for each piece, which is worn or passed over. Two
// ways meet in one node once all that is still to come would treat them alike.
namespace muster::swords {

/// A piece that could be worn, with what that would cost.
struct KitPiece {
  const Item* item = nullptr;
  Amount price = 0;
  Amount weight = 0;
  /// Its place in the inventory, if it is owned.
  std::optional<std::size_t> entry;
};

struct KitProblem {
  const Tables& tables;
  const Threats& threats;
  /// What stays on whatever is chosen. Each of `pieces` goes with all of it.
  std::vector<Worn> fixed;
  std::vector<KitPiece> pieces;
  Amount money = 0;
  Amount weight = 0;
};

struct KitGraph {
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  /// For passing over the layer's piece, and for wearing it: the next node, and the shares of the chance of a
  /// wound that are then settled.
  struct Node {
    std::array<std::uint32_t, 2> next{nowhere, nowhere};
    std::array<double, 2> risk{};
  };

  explicit KitGraph(const KitProblem& problem);

  /// For each layer, a place in the problem's `pieces`.
  std::vector<std::size_t> order;
  /// Layer by layer. The last is where every path ends.
  std::vector<Node> nodes;
  /// The first node of each layer, and then the last node.
  std::vector<std::uint32_t> starts;
  /// False where a very large catalogue left no room for some ways.
  bool is_whole = true;
};

}  // namespace muster::swords
