#pragma once

#include "core/party/pending.hpp"

namespace muster::party {

/// A seat as both sides see it, with its character judged anew.
struct SeatView {
  /// The GM's copy, with every award in it.
  std::string character;
  Report report;
  /// These two are missing where new rules cannot read the character.
  std::optional<Summary> summary;
  std::optional<Earned> earned;
  /// Empty while an approval stands.
  Pending pending;
  /// All that differs from the version of the last verdict, unless that verdict is on this one.
  std::optional<Differences> since;
  /// What new rules have done to the character since that verdict.
  Differences rule_changes;
};

/// The seat must have a character.
SeatView view_of(const Bench& bench, const Seat& seat);

/// The seat and its view as the API gives them, without the two files.
Json seat_json(const Bench& bench, const Seat& seat, const SeatView* view);

}  // namespace muster::party
