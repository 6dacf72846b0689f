#include "core/party/seat_view.hpp"

#include <algorithm>

#include "core/json_write.hpp"

namespace muster::party {
namespace {

/// Besides those that have not arrived.
constexpr std::size_t latest_awards = 6;
constexpr std::size_t most_lines = 500;

Json awards_json(const Referee& referee, std::span<const Award> awards) {
  Json list = Json::array();
  for (std::size_t at = 0; at < awards.size(); ++at) {
    const Award& award = awards[at];
    if (award.arrived && at + latest_awards < awards.size()) continue;
    list.push(Json()
                  .add("number", award.number)
                  .add("id", award.id)
                  .add("text", referee.award_text(award.entry))
                  .add("entry", Json(award.entry).add("by", "gm"))
                  .add("withdrawn", award.withdrawn)
                  .add("arrived", award.arrived));
  }
  return list;
}

/// Never cut short, since a verdict covers all of it.
Json pending_json(const Pending& pending) {
  Json list = json_list(pending.claims, [](const Claim& claim) {
    return Json()
        .add("text", claim.text)
        .add_if_any("price", claim.price)
        .add_if_any("rules_price", claim.rules_price);
  });
  for (const std::string& sentence : pending.creation) list.push(Json().add("text", sentence));
  return list;
}

Json first_lines(const Differences& all) {
  return to_json(
      Differences(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most_lines))));
}

Json since_json(const Seat& seat, const SeatView& view) {
  Json json = Json().add("status", name_of(seat.baseline_status)).add("changes", first_lines(*view.since));
  if (view.since->size() > most_lines) json.add("omitted", view.since->size() - most_lines);
  return std::move(json).add_if_any("unreadable", !view.pending.compared);
}

}  // namespace

SeatView view_of(const Bench& bench, const Seat& seat) {
  const Result<Opened> now = bench.open_with_awards(kept_json(seat.character), seat);
  if (!now) return {.character = seat.character, .report = bench.unreadable_report(seat, now.error())};
  const Referee& referee = bench.referee();
  const Character& character = *now->character;
  SeatView view{.character = to_line(now->file),
                .report = referee.report(character, seat.dice_state),
                .summary = referee.summary(character),
                .earned = referee.earned(character, seat.awards)};
  const auto changes_from = [&](const Result<Opened>& before) {
    return before ? Bench::effects(*before->character, character) : Differences();
  };
  if (seat.status != Standing::approved) view.pending = pending_at(bench, seat, *now);
  if (!seat.baseline.empty() && seat.status != seat.baseline_status)
    view.since = changes_from(bench.open(kept_json(seat.baseline)));
  if (!seat.past_rules.empty())
    view.rule_changes = changes_from(bench.formerly(kept_json(seat.past_rules)).open(now->file));
  return view;
}

Json seat_json(const Bench& bench, const Seat& seat, const SeatView* view) {
  Json json = Json()
                  .add("number", seat.number)
                  .add("player", seat.player)
                  .add("version", seat.version)
                  .add("revision", seat.revision)
                  .add("status", name_of(seat.status))
                  .add("note", seat.note);
  if (seat.dice_state != 0) json.add("state", seat.dice_state);
  json.add_if_any("unhanded", seat.unhanded).add_if_any("awards", awards_json(bench.referee(), seat.awards));
  if (!view) return json;
  json.add_if_any("pending", pending_json(view->pending)).add("report", to_json(view->report));
  if (view->summary) json.add("summary", to_json(*view->summary));
  if (view->earned)
    json.add("arc", Json().add("awarded", view->earned->awarded).add("noted", view->earned->noted));
  if (view->since) json.add("since", since_json(seat, *view));
  return std::move(json).add_if_any("rule_changes", first_lines(view->rule_changes));
}

}  // namespace muster::party
