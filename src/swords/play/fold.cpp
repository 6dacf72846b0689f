#include "swords/play/fold.hpp"

#include <set>

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/choices/write_entries.hpp"
#include "swords/play/bargains.hpp"

namespace muster::swords {
namespace {

constexpr std::string_view summary_id = "summary";

bool can_be_folded(const Entry& entry) {
  const Overloaded kinds{[&](const ArcAward& award) { return award.arc >= 0 && !entry.is_from_gm; },
                         [&](const Payment& /*payment*/) { return !entry.is_from_gm; },
                         [](const Progress& /*step*/) { return false; },
                         [](const Befalling& /*befalling*/) { return false; },
                         [](const auto& /*gear*/) { return true; }};
  return std::visit(kinds, entry.what);
}

/// The entries before the end of a fold, and what those that go into it leave of each stack.
struct Selection {
  std::vector<bool> folds;
  std::vector<Amount> counts;
};

/// A GM's gift and a bargain that a GM must see stay in the journal, for as long as the thing is held.
Selection selection_of(const Play& early) {
  Selection selection;
  for (const Stack& stack : early.outfit.stacks) selection.counts.push_back(stack.count);
  for (std::size_t at = 0; at < early.history.size(); ++at) {
    const Entry& entry = early.history[at];
    const Outcome& outcome = early.outcomes[at];
    const bool stays = entry.as<Gain>() && (entry.is_from_gm || price_undercut(early, at)) &&
                       selection.counts[outcome.stacks.front()] >= outcome.level;
    if (stays) selection.counts[outcome.stacks.front()] -= outcome.level;
    selection.folds.push_back(!stays && can_be_folded(entry));
  }
  return selection;
}

std::size_t end_of_fold(const Play& play, std::size_t kept) {
  const std::size_t end = play.history.size() - std::min(kept, play.history.size());
  return play.faults.empty() ? end : std::min(end, play.faults.front().entry);
}

/// A summary's `digest`, by which a merge finds the folded entries in a copy that still has them.
class Digest {
 public:
  void add(const Json& entry) { bits_ = Random(bits_ ^ fingerprint(entry)).next(); }
  std::string text() const { return id_from(bits_); }

 private:
  std::uint64_t bits_ = 0;
};

/// The stacks as `early` leaves them.
Json folded_gear(const Play& play, const Play& early, const Selection& selection) {
  const std::size_t end = early.history.size();
  std::set<std::size_t> named_later;
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    if (at < end && selection.folds[at]) continue;
    named_later.insert(play.outcomes[at].stacks.begin(), play.outcomes[at].stacks.end());
    if (play.outcomes[at].into) named_later.insert(*play.outcomes[at].into);
  }
  const std::vector<Possession>& created = play.created().choices.inventory;
  Json gear = Json::array();
  for (std::size_t at = 0; at < early.outfit.stacks.size(); ++at) {
    const Stack& stack = early.outfit.stacks[at];
    Json line = Json().add("stack", stack.id);
    if (at < created.size()) {
      const Amount change = selection.counts[at] - created[at].quantity * stack.bundle;
      if (change != 0) gear.push(std::move(line).add("count", change));
    } else if (stack.is_there() || named_later.contains(at)) {
      Json item = possession_json(early.choices().inventory[at], play.created().tables);
      for (const std::string_view key : {"quantity", "stack"}) item.erase(key);
      gear.push(std::move(line).add("item", std::move(item)).add("count", selection.counts[at]));
    }
  }
  return gear;
}

Json summary_of(const Play& play, const Play& early, const Selection& selection) {
  Folded sum;
  Digest digest;
  std::string_view date;
  for (std::size_t at = 0; at < early.history.size(); ++at) {
    const Entry& entry = play.history[at];
    if (!selection.folds[at]) continue;
    sum.entries += entry.as<Folded>() ? entry.as<Folded>()->entries : 1;
    sum.arc += play.outcomes[at].arc;
    sum.money.copper += play.outcomes[at].money.copper;
    if (entry.is_from_gm) sum.gifts.emplace_back(entry.id());
    if (const auto* earlier = entry.as<Folded>())
      sum.gifts.insert(sum.gifts.end(), earlier->gifts.begin(), earlier->gifts.end());
    digest.add(entry.written);
    if (!remark(entry, "date").empty()) date = remark(entry, "date");
  }
  return Json()
      .add("do", "summary")
      .add("entries", sum.entries)
      .add("arc", sum.arc)
      .add("amount", to_text(sum.money))
      .add_if_any("gear", folded_gear(play, early, selection))
      .add_if_any("gifts", sum.gifts)
      .add_if_any("date", date)
      .add("digest", digest.text())
      .add("id", summary_id);
}

bool come_to_the_same(const Play& one, const Play& other) {
  const auto belongings = [](const Play& play) {
    std::vector<std::tuple<std::string_view, Amount, Whereabouts>> stacks;
    for (const Stack& stack : play.outfit.stacks) {
      if (stack.count > 0) stacks.emplace_back(stack.id, stack.count, stack.place);
    }
    return stacks;
  };
  return one.arc.total == other.arc.total && one.arc.spent == other.arc.spent && one.purse == other.purse &&
         one.faults.size() == other.faults.size() && belongings(one) == belongings(other);
}

const Json* summary_in(const Json::Array& entries) {
  const auto found = std::ranges::find(entries, summary_id, id_in);
  return found == entries.end() ? nullptr : &*found;
}

Amount entries_folded(const Json::Array& entries) {
  const Json* summary = summary_in(entries);
  const Json* count = summary ? summary->find("entries") : nullptr;
  return count && count->as_integer() ? *count->as_integer() : 0;
}

/// The entries of `list` that the summary of `folder` stands for. Empty unless it has every one, unchanged.
std::set<std::string> covered(const Json::Array& list, const Json::Array& folder) {
  const Json* wanted = summary_in(folder)->find("digest");
  std::set<std::string_view> kept;
  for (const Json& entry : folder) kept.insert(id_in(entry));
  kept.erase(summary_id);
  std::set<std::string> ids;
  Digest digest;
  for (const Json& entry : list) {
    if (kept.contains(id_in(entry))) continue;
    ids.emplace(id_in(entry));
    digest.add(entry);
    if (wanted && *wanted == Json(digest.text())) return ids;
  }
  return {};
}

void fold_alike(Json::Array& list, const std::set<std::string>& ids, const Json::Array& folder) {
  std::erase_if(list, [&](const Json& entry) { return ids.contains(std::string(id_in(entry))); });
  // It goes behind the GM's gifts that it is behind in the folder, so that the two lists are alike.
  const Json* summary = summary_in(folder);
  std::set<std::string_view> earlier;
  for (const Json* entry = folder.data(); entry != summary; ++entry) earlier.insert(id_in(*entry));
  Json::Array folded;
  const auto is_earlier = [&](const Json& entry) { return earlier.contains(id_in(entry)); };
  std::ranges::copy_if(list, std::back_inserter(folded), is_earlier);
  folded.push_back(*summary);
  std::ranges::copy_if(list, std::back_inserter(folded), std::not_fn(is_earlier));
  list = std::move(folded);
}

/// The list with the entries of `base` in place of its summary.
Json::Array unfolded(const Json::Array& folder, const Json::Array& base, const std::set<std::string>& ids) {
  std::map<std::string_view, const Json*> kept;
  for (const Json& entry : folder) kept.emplace(id_in(entry), &entry);
  kept.erase(summary_id);
  Json::Array list;
  std::size_t to_restore = ids.size();
  for (auto entry = base.begin(); entry != base.end() && to_restore > 0; ++entry) {
    if (ids.contains(std::string(id_in(*entry)))) {
      list.push_back(*entry);
      --to_restore;
    } else if (const auto own = kept.extract(id_in(*entry))) {
      list.push_back(*own.mapped());
    }
  }
  std::ranges::copy_if(folder, std::back_inserter(list),
                       [&](const Json& entry) { return kept.contains(id_in(entry)); });
  return list;
}

/// The other side folds the same entries where it still has them. Where it changed one, the fold gives way.
bool align_fold(Json::Array& base, Json::Array& folder, Json::Array& other) {
  if (entries_folded(folder) <= entries_folded(base)) return true;
  const Json& summary = *summary_in(folder);
  if (summary_in(other) && fingerprint(*summary_in(other)) == fingerprint(summary)) return true;
  if (const std::set<std::string> ids = covered(other, folder); !ids.empty()) {
    fold_alike(other, ids, folder);
    fold_alike(base, ids, folder);
    return true;
  }
  if (const std::set<std::string> ids = covered(base, folder); !ids.empty()) {
    folder = unfolded(folder, base, ids);
    return true;
  }
  // The fold has entries that the base lacks, and nothing says which of the other side's are among them.
  return false;
}

bool has_new_fold(const Json::Array& base, const Json::Array& ours, const Json::Array& theirs) {
  return std::max(entries_folded(ours), entries_folded(theirs)) > entries_folded(base);
}

bool folds_differ(const Json::Array& base, const Json::Array& ours, const Json::Array& theirs) {
  const auto mark = [](const Json::Array& list) {
    return summary_in(list) ? fingerprint(*summary_in(list)) : 0;
  };
  return has_new_fold(base, ours, theirs) || std::set{mark(base), mark(ours), mark(theirs)}.size() == 3;
}

bool align_folds(ListVersions& lists) {
  if (!has_new_fold(lists.base, lists.ours, lists.theirs)) return false;
  Json::Array* shorter = &lists.ours;
  Json::Array* longer = &lists.theirs;
  if (entries_folded(*shorter) > entries_folded(*longer)) std::swap(shorter, longer);
  // The longer fold may be a second one, of a list that has the shorter.
  if (!covered(*shorter, *longer).empty()) return align_fold(lists.base, *longer, *shorter);
  return align_fold(lists.base, *shorter, *longer) && align_fold(lists.base, *longer, *shorter);
}

}  // namespace

std::size_t foldable_entries(const Play& play, std::size_t kept) {
  const auto count = std::ranges::count_if(play.history.first(end_of_fold(play, kept)), can_be_folded);
  return count < 2 ? 0 : static_cast<std::size_t>(count);
}

bool nears_a_limit(const Play& play) {
  std::size_t bytes = 0;
  for (const Entry& entry : play.history) bytes += entry.bytes;
  return play.history.size() >= limits::history_entries * 4 / 5 || bytes >= limits::file_bytes * 3 / 4;
}

Result<History> folded_history(const Play& play, std::size_t kept) {
  const std::size_t end = end_of_fold(play, kept);
  const Condition unmoved;
  const Play early(play.created(), play.history.first(end), unmoved);
  const Selection selection = selection_of(early);
  if (std::ranges::count(selection.folds, true) < 2) {
    const bool is_blocked = !play.faults.empty() && end == play.faults.front().entry;
    return refused("history", is_blocked
                                  ? "An early entry of the journal breaks a rule. Correct it, then fold."
                                  : say("There is nothing to fold before the last {} entries.", kept));
  }
  Findings findings;
  const Json summary = summary_of(play, early, selection);
  Reader reader(summary, findings, "history[0]");
  // In this order nothing is spent before it is earned.
  History history;
  const auto keep = [&](bool earnings) {
    for (std::size_t at = 0; at < end; ++at) {
      const Entry& entry = play.history[at];
      const bool earns = entry.is_from_gm && !entry.as<Gain>() && !entry.as<Progress>();
      if (!selection.folds[at] && earns == earnings) history.entries.push_back(entry);
    }
  };
  keep(true);
  history.entries.push_back(read_entry(reader, play.created().tables, {}));
  if (findings.failed()) return findings.failure();
  keep(false);
  history.entries.insert(history.entries.end(), play.history.begin() + static_cast<std::ptrdiff_t>(end),
                         play.history.end());
  if (come_to_the_same(play, Play(play.created(), history.entries, play.written))) return history;
  return refused("history",
                 "Folding here would change the sheet. Keep more of the latest entries, or fewer.");
}

Anatomy history_anatomy() {
  Anatomy anatomy = list_of(by_id, {"note"});
  anatomy.needs_aligning = folds_differ;
  anatomy.align = align_folds;
  return anatomy;
}

}  // namespace muster::swords
