#pragma once

#include "core/party/bench.hpp"

namespace muster::party {

/// What waits for a verdict at a seat.
struct Pending {
  /// Those that no approval covers, and those that were approved and have been struck out.
  std::vector<Claim> claims;
  /// The changes of creation since the last verdict, a sentence each.
  std::vector<std::string> creation;
  /// False when there is no earlier version, or the present rules cannot read it.
  bool compared = false;

  bool creation_stands() const { return compared && creation.empty(); }
};

/// For `now`, which is the seat's character or is about to be.
Pending pending_at(const Bench& bench, const Seat& seat, const Opened& now);

bool same_claims(std::span<const Claim> some, std::span<const Claim> others);

}  // namespace muster::party
