#include "core/party/moves.hpp"

#include <algorithm>

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/party/pending.hpp"

namespace muster::party {
namespace {

using Kind = Objection::Kind;

tl::unexpected<Objection> cannot_read(Failure failure) {
  return tl::unexpected(Objection{.kind = Kind::unreadable, .failure = std::move(failure)});
}

tl::unexpected<Objection> illegal(std::string message, Report report) {
  return tl::unexpected(
      Objection{.kind = Kind::illegal, .message = std::move(message), .report = std::move(report)});
}

/// A revision can come round again after a backup is restored. A lineage cannot.
Decided<void> expect_successor(const Seat& seat, const Sent& sent) {
  const bool follows = sent.lineage.empty() || descends(sent.lineage, seat.lineage);
  return expect_latest(follows ? sent.revision : -1, seat.revision,
                       "This character has been changed from another device");
}

/// Puts in the player's file, and the GM's copy of it.
void keep_files(const Bench& bench, Seat& seat, Sent sent, std::string character) {
  const std::vector<bool> arrived = bench.referee().arrived(sent.file, seat.awards);
  for (std::size_t at = 0; at < arrived.size(); ++at) seat.awards[at].arrived = arrived[at];
  seat.character = std::move(character);
  seat.draft = to_line(sent.file);
  if (seat.draft == seat.character) seat.draft.clear();
  ++seat.revision;
  if (sent.lineage.empty()) {
    ++seat.lineage[sent.stand_in];
  } else {
    seat.lineage = std::move(sent.lineage);
  }
}

/// After play has changed what the character claims.
void ask_for_verdict(Seat& seat, const Pending& pending) {
  const bool was_approved = seat.baseline_status == Standing::approved;
  const bool covered = was_approved && pending.creation_stands() && pending.claims.empty();
  if (covered && seat.status == Standing::approved) return;
  ++seat.version;
  // A creation that was returned stays so until it is handed in again.
  if (seat.status == Standing::returned && !(was_approved && pending.creation_stands())) return;
  seat.status = covered ? Standing::approved : Standing::waiting;
  seat.note.clear();
}

}  // namespace

Decided<Seat> hand_in(const Bench& bench, Seat seat, Sent sent, Amount version, Amount table_version) {
  const Decided<void> fresh =
      expect_latest(version, seat.version, "Another version has been handed in from this seat").and_then([&] {
        return expect_successor(seat, sent);
      });
  if (!fresh) return tl::unexpected(fresh.error());
  const Result<Opened> now = bench.open_with_awards(sent.file, seat);
  if (!now) return cannot_read(now.error());
  if (Report report = bench.referee().report(*now->character, seat.dice_state); !report.valid())
    return illegal("This character breaks the table's rules, so it was not handed in.", std::move(report));

  keep_files(bench, seat, std::move(sent), to_line(now->file));
  seat.unhanded = false;
  ++seat.version;
  seat.status = Standing::waiting;
  seat.note.clear();
  if (seat.baseline.empty()) seat.rules_version = table_version;
  return seat;
}

Decided<Seat> share_play(const Bench& bench, Seat seat, Sent sent) {
  if (const Decided<void> fresh = expect_successor(seat, sent); !fresh) return tl::unexpected(fresh.error());
  Result<Opened> own = bench.open_with_awards(sent.file, seat);
  if (!own) return cannot_read(own.error());
  if (seat.character.empty()) {
    keep_files(bench, seat, std::move(sent), "");
    return seat;
  }

  const Result<Opened> before = bench.open(kept_json(seat.character));
  if (!before) {
    // New rules cannot read the GM's copy, so there is nothing to add play to until the next hand-in.
    seat.unhanded = true;
    keep_files(bench, seat, std::move(sent), seat.character);
    return seat;
  }
  const Result<Differences> changes = bench.creation_changes(before->file, own->file);
  seat.unhanded = !changes || !changes->empty();
  // Both as the engine writes them, so that the two halves are of one format.
  const Result<Opened> now =
      seat.unhanded ? bench.open(bench.with_play(before->character->file(), own->character->file()))
                    : std::move(own);
  if (!now) return cannot_read(now.error());

  const Referee& referee = bench.referee();
  if (!same_claims(referee.claims(*before->character, seat.awards),
                   referee.claims(*now->character, seat.awards)))
    ask_for_verdict(seat, pending_at(bench, seat, *now));
  keep_files(bench, seat, std::move(sent), to_line(now->file));
  return seat;
}

Decided<Seat> give_verdict(const Bench& bench, Seat seat, Verdict verdict, Amount table_version) {
  const Decided<void> fresh =
      expect_latest(verdict.version, seat.version, "The player has sent a new version").and_then([&] {
        return expect_latest(verdict.table_version, table_version, "The table has been changed");
      });
  if (!fresh) return tl::unexpected(fresh.error());
  if (seat.character.empty())
    return object(Kind::not_handed_in, "This player has not handed in a character yet.");

  const Result<Opened> now = bench.open_with_awards(kept_json(seat.character), seat);
  if (verdict.approves) {
    Report report = now ? bench.referee().report(*now->character, seat.dice_state)
                        : bench.unreadable_report(seat, now.error());
    if (!report.valid())
      return illegal("This character breaks the table's rules. Return it, or change the rules.",
                     std::move(report));
  }
  // To return what is new leaves the earlier approval to go back to. With nothing new, it ends that approval.
  const auto has_news = [&] {
    const Pending pending = now ? pending_at(bench, seat, *now) : Pending();
    return !pending.creation_stands() || !pending.claims.empty();
  };
  seat.status = verdict.approves ? Standing::approved : Standing::returned;
  seat.note = std::move(verdict.note);
  if (verdict.approves || seat.baseline_status != Standing::approved || !has_news()) {
    seat.baseline = now ? to_line(now->file) : seat.character;
    seat.baseline_status = seat.status;
    seat.rules_version = table_version;
    seat.past_rules.clear();
  }
  return seat;
}

Decided<std::vector<Award>> record_awards(std::vector<Award> record, std::span<const Award> given) {
  std::map<std::string, std::size_t, std::less<>> places;
  for (std::size_t at = 0; at < record.size(); ++at) places.emplace(record[at].id, at);
  bool adds = false;
  for (const Award& award : given) {
    const auto [place, is_new] = places.emplace(award.id, record.size());
    if (is_new) {
      record.push_back(award);
      adds = adds || !award.withdrawn;
    } else if (Award& known = record[place->second]; award.withdrawn && !known.withdrawn) {
      known.withdrawn = true;
      known.arrived = false;
    }
  }
  const auto waits = [](const Award& award) { return !award.arrived && !award.withdrawn; };
  if (adds && std::ranges::count_if(record, waits) > waiting_awards) {
    return object(Kind::too_many_awards,
                  say("Nothing was given, because {} awards wait at one seat, which is the limit. Its player "
                      "collects them by opening the seat.",
                      waiting_awards));
  }
  return record;
}

}  // namespace muster::party
