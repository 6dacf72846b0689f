#include "core/edit.hpp"
#include "swords/play/fold.hpp"
#include "swords/play/journal.hpp"
#include "swords/play/steps.hpp"
#include "swords/play/views.hpp"

namespace muster::swords {
namespace {

const Fault* fault_of(const Play& play, std::size_t entry) {
  const auto found = std::ranges::lower_bound(play.faults, entry, {}, &Fault::entry);
  return found != play.faults.end() && found->entry == entry ? &*found : nullptr;
}

/// Each shot is an entry of its own, so that two devices never count one for the other.
bool are_one_line(const Play& play, std::size_t one, std::size_t other) {
  const auto is_plain_loss = [&](std::size_t at) {
    const Entry& entry = play.history[at];
    return entry.as<Loss>() && play.outcomes[at].money.copper == 0 && remark(entry, "note").empty() &&
           !fault_of(play, at);
  };
  return is_plain_loss(one) && is_plain_loss(other) &&
         play.outcomes[one].stacks == play.outcomes[other].stacks &&
         !remark(play.history[one], "date").empty() &&
         remark(play.history[one], "date") == remark(play.history[other], "date");
}

/// The keys that a correction offers, besides the date and the note.
std::vector<std::string> correctable_keys(const Play& play, const Entry& entry) {
  using Keys = std::vector<std::string>;
  const Overloaded keys{[](const ArcAward&) { return Keys{"arc"}; },
                        [](const Payment&) { return Keys{"amount"}; },
                        [&](const Progress& progress) {
                          const Target& target = progress.target;
                          Keys own = progress.deed == Deed::end ? Keys{} : Keys{"arc"};
                          if (progress.points > 0) own.emplace_back("points");
                          if (progress.fee) own.emplace_back("paid");
                          const Perk* perk = perk_of(play.created().tables, target);
                          const bool asks =
                              target.kind == Target::Kind::talent && target.row &&
                              play.created().tables.talents[{*target.row}].asks != Talent::Asks::nothing;
                          if (asks || (perk && perk->detail) || !target.detail.empty())
                            own.emplace_back("detail");
                          return own;
                        },
                        [](const Gain&) { return Keys{"count", "paid"}; },
                        [](const Loss&) { return Keys{"count", "received"}; },
                        [](const Regrouping& moved) { return moved.count ? Keys{"count"} : Keys{}; },
                        [](const Folded&) { return Keys{}; }};
  return std::visit(keys, entry.what);
}

}  // namespace

Json journal_json(const Play& play, std::size_t count) {
  Json::Array lines;
  const std::size_t first_fault = play.faults.empty() ? play.history.size() : play.faults.front().entry;
  std::size_t end = play.history.size();
  while (end > 0 && (lines.size() < count || (count > 1 && end > first_fault))) {
    const std::size_t at = end - 1;
    const Entry& entry = play.history[at];
    const Outcome& outcome = play.outcomes[at];
    Amount level = outcome.level;
    Json::Array fields{entry_path(entry.id(), "history", at)};
    for (--end; end > 0 && are_one_line(play, end - 1, at); --end) {
      level += play.outcomes[end - 1].level;
      fields.emplace_back(entry_path(play.history[end - 1].id(), "history", end - 1));
    }
    Json json =
        Json().add("index", at).add("text", entry_text(play, at, level)).add("cost", entry_cost(play, at));
    json.add("arc_left", outcome.arc_left)
        .add("purse", to_text(outcome.purse))
        .add("entry", entry.written)
        .add("fields", std::move(fields))
        .add("keys", correctable_keys(play, entry));
    if (entry.as<Gain>() || entry.as<Loss>()) json.add("count", level);
    if (const Fault* fault = fault_of(play, at)) json.add("error", fault->message);
    lines.push_back(std::move(json));
  }
  return Json()
      .add("total", play.history.size())
      .add("entries", std::move(lines))
      .add("earlier", end)
      .add("foldable", foldable_entries(play));
}

}  // namespace muster::swords
