#include "core/party/pending.hpp"

#include <algorithm>

namespace muster::party {
namespace {

std::vector<Claim> uncovered(std::vector<Claim> claims, std::span<const Claim> approved) {
  // Alike claims are matched in order, so that it is the later ones that are new or gone.
  std::multimap<std::string_view, const Claim*> covers;
  for (const Claim& claim : approved) covers.emplace(claim.key, &claim);
  std::vector<Claim> left;
  for (Claim& claim : claims) {
    const auto cover = covers.lower_bound(claim.key);
    const bool known = cover != covers.end() && cover->first == claim.key;
    const bool covered = known && claim.amount <= cover->second->amount;
    if (known) covers.erase(cover);
    if (!covered) left.push_back(std::move(claim));
  }
  for (const auto& [key, gone] : covers) {
    if (gone->binds) left.push_back({.text = "Struck out: " + gone->text, .price = gone->price});
  }
  return left;
}

}  // namespace

Pending pending_at(const Bench& bench, const Seat& seat, const Opened& now) {
  Pending pending{.claims = bench.referee().claims(*now.character, seat.awards)};
  if (seat.baseline.empty()) return pending;
  const Result<Opened> before = bench.open(kept_json(seat.baseline));
  if (!before) return pending;
  if (seat.baseline_status == Standing::approved)
    pending.claims =
        uncovered(std::move(pending.claims), bench.referee().claims(*before->character, seat.awards));
  if (const Result<Differences> changes = bench.creation_changes(before->file, now.file)) {
    pending.creation = choice_sentences(*changes);
    pending.compared = true;
  }
  return pending;
}

bool same_claims(std::span<const Claim> some, std::span<const Claim> others) {
  return std::ranges::equal(some, others, [](const Claim& one, const Claim& other) {
    return one.key == other.key && one.amount == other.amount;
  });
}

}  // namespace muster::party
