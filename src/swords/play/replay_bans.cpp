// A banned row replays like any other. Only still having it at the end is a fault.
#include "swords/play/play.hpp"

namespace muster::swords {
namespace {

/// Calls `use` with each row that an entry gives the character.
void for_rows_brought(const Tables& tables, const Entry& entry, auto use) {
  const auto use_item = [&](const std::shared_ptr<const Possession>& item) {
    if (item && item->listed) use(tables.items[*item->listed]);
  };
  if (const auto* gain = entry.as<Gain>()) use_item(gain->item);
  if (const auto* folded = entry.as<Folded>()) {
    for (const Folded::Gear& gear : folded->gear) use_item(gear.item);
  }
  if (const auto* progress = entry.as<Progress>(); progress && progress->deed == Deed::advance) {
    if (const Named* row = row_of(tables, progress->target)) use(*row);
  }
}

}  // namespace

void Play::fault_bans() {
  std::map<const Named*, std::size_t> last_brought;
  for (std::size_t at = 0; at < history.size(); ++at) {
    for_rows_brought(created_.tables, history[at], [&](const Named& row) {
      if (!row.ban.empty()) last_brought[&row] = at;
    });
  }
  if (last_brought.empty()) return;
  for (const BannedChoice& held : banned_choices(now())) {
    const auto brought = last_brought.find(held.row);
    if (brought == last_brought.end()) continue;
    const auto place = std::ranges::lower_bound(faults, brought->second, {}, &Fault::entry);
    if (place == faults.end() || place->entry != brought->second)
      faults.insert(place, {brought->second, "banned", held.row->ban});
  }
}

Rows past_bans(const Play& play) {
  Rows past;
  for (const BannedChoice& choice : banned_choices(play.created())) past.insert(choice.row);
  if (past.empty()) return past;
  for (const BannedChoice& choice : banned_choices(play.now())) past.erase(choice.row);
  return past;
}

}  // namespace muster::swords
