#pragma once

#include "core/party/bench.hpp"

// All that can happen to a seat. Each move gives the seat as it is afterwards.
namespace muster::party {

/// The awards that may wait at one seat. Those that its player has collected do not count.
inline constexpr Amount waiting_awards = 1'000;

/// A version of the player's own file.
struct Sent {
  Json file;
  /// The seat's revision that it replaces.
  Amount revision = 0;
  /// Empty from a sender that keeps no count. The write is then counted under `stand_in`.
  Lineage lineage;
  std::string stand_in;
};

struct Verdict {
  /// The versions that the GM has read.
  Amount version = 0;
  Amount table_version = 0;
  bool approves = false;
  std::string note;
};

/// Asks for a verdict on a legal character. `version` is the seat's, as the player saw it.
Decided<Seat> hand_in(const Bench& bench, Seat seat, Sent sent, Amount version, Amount table_version);

/// Keeps the player's file, and gives the GM its play, legal or not. Play that needs a verdict asks for one.
Decided<Seat> share_play(const Bench& bench, Seat seat, Sent sent);

Decided<Seat> give_verdict(const Bench& bench, Seat seat, Verdict verdict, Amount table_version);

/// A seat's awards with those of `given` that they lack. One that they have changes only by being withdrawn,
/// so giving twice is giving once.
Decided<std::vector<Award>> record_awards(std::vector<Award> record, std::span<const Award> given);

}  // namespace muster::party
