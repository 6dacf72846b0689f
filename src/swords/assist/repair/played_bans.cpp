#include "swords/assist/repair/played_bans.hpp"

#include <cmath>
#include <set>

#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// What was paid for what is in one stack. The sums may pass 64 bits.
struct Outlay {
  double copper = 0;
  double count = 0;

  void add(Outlay more) { *this = {copper + more.copper, count + more.count}; }

  /// Up to so many, with their share of the price.
  Outlay take(double wanted) {
    const double taken = std::min(wanted, count);
    const Outlay part{taken > 0 ? copper * taken / count : 0, taken};
    add({-part.copper, -part.count});
    return part;
  }
};

const Item* banned_item(const Play& play, std::size_t stack) {
  const Ref<Item>& listed = play.choices().inventory[stack].listed;
  const Item* item = listed ? &play.created().tables.items[*listed] : nullptr;
  return item && !item->ban.empty() ? item : nullptr;
}

/// For each stack. `touched` gets the banned items that an entry changed.
std::vector<Outlay> outlays_of(const Play& play, std::set<const Item*>& touched) {
  const auto at_list_price = [&](std::size_t stack, Amount count) {
    const Money price =
        figures_of(play.created().tables, play.choices().inventory[stack]).price.value_or(Money{});
    const auto things = static_cast<double>(count);
    return Outlay{
        static_cast<double>(price.copper) * things / static_cast<double>(play.outfit.stacks[stack].bundle),
        things};
  };
  std::vector<Outlay> outlays(play.outfit.stacks.size());
  const std::vector<Possession>& created = play.created().choices.inventory;
  for (std::size_t at = 0; at < created.size(); ++at)
    outlays[at] = at_list_price(at, created[at].quantity * play.outfit.stacks[at].bundle);
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    const Outcome& outcome = play.outcomes[at];
    // A summary does not say what its gear cost.
    const auto* folded = play.history[at].as<Folded>();
    for (const Folded::Gear& gear : folded ? std::span(folded->gear) : std::span<const Folded::Gear>()) {
      const auto stack = play.outfit.find(gear.stack);
      if (!stack) continue;
      outlays[*stack].add(at_list_price(*stack, gear.change));
      touched.insert(banned_item(play, *stack));
    }
    auto moved = static_cast<double>(outcome.level);
    for (const std::size_t stack : outcome.stacks) {
      touched.insert(banned_item(play, stack));
      if (play.history[at].as<Gain>()) {
        outlays[stack].add({-static_cast<double>(outcome.money.copper), moved});
        continue;
      }
      const Outlay part = outlays[stack].take(moved);
      moved -= part.count;
      if (outcome.into) outlays[*outcome.into].add(part);
    }
  }
  touched.erase(nullptr);
  return outlays;
}

Json return_entry(const Item& item, const Stack& stack, Outlay outlay) {
  const Amount count = std::min(stack.count, limits::quantity);
  const double refund = std::max(0.0, outlay.take(static_cast<double>(count)).copper);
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
  std::set<const Item*> touched;
  const std::vector<Outlay> outlays = outlays_of(play, touched);
  for (std::size_t at = 0; at < play.outfit.stacks.size(); ++at) {
    const Item* item = banned_item(play, at);
    if (!touched.contains(item) || play.outfit.stacks[at].count == 0) continue;
    entries.push(return_entry(*item, play.outfit.stacks[at], outlays[at]));
    settled.past.insert(item);
    settled.changed = true;
  }
  if (!settled.changed) return settled;
  Findings findings;
  std::shared_ptr<const History> history = read_history(Reader(entries, findings), tables, nullptr);
  // A journal that is full has to be folded first.
  settled.changed = !findings.failed();
  if (settled.changed) settled.choices.history = std::move(history);
  return settled;
}

}  // namespace muster::swords
