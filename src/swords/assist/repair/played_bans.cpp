#include "swords/assist/repair/played_bans.hpp"

#include <cmath>

#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// What was paid for all that the character ever had of one item. The sums may pass 64 bits.
struct Outlay {
  double copper = 0;
  double count = 0;
};

const Item* banned_item(const Play& play, std::size_t stack) {
  const Ref<Item>& listed = play.choices().inventory[stack].listed;
  const Item* item = listed ? &play.created().tables.items[*listed] : nullptr;
  return item && !item->ban.empty() ? item : nullptr;
}

/// For each banned item that an entry has touched.
std::map<const Item*, Outlay> outlays_of(const Play& play) {
  std::map<const Item*, Outlay> outlays;
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    const Outcome& outcome = play.outcomes[at];
    std::vector<std::size_t> stacks = outcome.stacks;
    if (const auto* folded = play.history[at].as<Folded>()) {
      for (const Folded::Gear& gear : folded->gear) {
        if (const auto stack = play.outfit.find(gear.stack)) stacks.push_back(*stack);
      }
    }
    for (const std::size_t stack : stacks) {
      const Item* item = banned_item(play, stack);
      if (!item) continue;
      Outlay& outlay = outlays[item];
      if (!play.history[at].as<Gain>()) continue;
      outlay.copper -= static_cast<double>(outcome.money.copper);
      outlay.count += static_cast<double>(outcome.level);
    }
  }
  for (const PossessionFigures& thing : possessions_of(play.created())) {
    if (const auto outlay = outlays.find(thing.item); outlay != outlays.end()) {
      outlay->second.copper += static_cast<double>(thing.cost().copper);
      outlay->second.count += static_cast<double>(thing.quantity * bundle_of(thing.item));
    }
  }
  return outlays;
}

Json return_entry(const Item& item, const Stack& stack, Outlay outlay) {
  // A summary does not say what its gear cost.
  if (outlay.count == 0)
    outlay = {static_cast<double>(item.price.value_or(Money{}).copper), static_cast<double>(stack.bundle)};
  const Amount count = std::min(stack.count, limits::quantity);
  const double refund = outlay.copper * static_cast<double>(count) / outlay.count;
  return Json()
      .add("do", "lose")
      .add("item", item.name)
      .add("stack", stack.id)
      .add("count", count)
      .add("received",
           to_text(Money{std::llround(std::min(refund, static_cast<double>(price_limit.copper)))}))
      .add("note", item.ban);
}

}  // namespace

SettledHistory settle_bans(const Play& play) {
  const Tables& tables = play.created().tables;
  SettledHistory settled{play.created().choices, past_bans(play)};
  Rows held;
  for (const BannedChoice& choice : banned_choices(play.now())) held.insert(choice.row);

  Json entries = Json::array();
  for (const Entry& entry : play.history) {
    const auto* progress = entry.as<Progress>();
    const bool is_struck =
        progress && (progress->target.is_banned || held.contains(row_of(tables, progress->target)));
    settled.changed = settled.changed || is_struck;
    if (!is_struck) entries.push(entry.written);
  }
  const std::map<const Item*, Outlay> outlays = outlays_of(play);
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const auto outlay = outlays.find(banned_item(play, at));
    if (outlay == outlays.end() || play.outfit.stacks[at].count == 0) continue;
    entries.push(return_entry(*outlay->first, play.outfit.stacks[at], outlay->second));
    settled.past.insert(outlay->first);
    settled.changed = true;
  }
  if (!settled.changed) return settled;
  Findings findings;
  std::shared_ptr<const History> history = read_history(Reader(entries, findings), tables);
  // A journal that is full has to be folded first.
  settled.changed = !findings.failed();
  if (settled.changed) settled.choices.history = std::move(history);
  return settled;
}

}  // namespace muster::swords
