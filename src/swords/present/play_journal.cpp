#include "swords/play/journal.hpp"
#include "swords/present/play_views.hpp"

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
                        [](const Befalling&) { return Keys{}; },
                        [](const Folded&) { return Keys{}; }};
  return std::visit(keys, entry.what);
}

}  // namespace

std::vector<JournalLine> journal_lines(const Play& play, std::size_t count) {
  std::vector<JournalLine> lines;
  const std::size_t first_fault = play.faults.empty() ? play.history.size() : play.faults.front().entry;
  std::size_t end = play.history.size();
  while (end > 0 && (lines.size() < count || (count > 1 && end > first_fault))) {
    const std::size_t last = end - 1;
    Amount level = play.outcomes[last].level;
    for (--end; end > 0 && are_one_line(play, end - 1, last); --end) level += play.outcomes[end - 1].level;
    lines.push_back({end, last, level, entry_text(play, last, level), entry_cost(play, last),
                     fault_of(play, last), correctable_keys(play, play.history[last])});
  }
  return lines;
}

}  // namespace muster::swords
