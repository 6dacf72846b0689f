#include "core/text.hpp"
#include "swords/play/play.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

/// Whether a gain is more of what is there, and not a new entry.
bool stacks_with(const Possession& owned, const Possession& gained) {
  // A bare id has null where an object has no other keys.
  const auto keys = [](const Possession& of) {
    return of.other_keys.is_null() ? Json::object() : of.other_keys;
  };
  return owned.listed.id == gained.listed.id && keys(owned) == keys(gained) && owned.side == gained.side &&
         (!gained.carry || owned.carry == gained.carry);
}

}  // namespace

void Play::restock(std::size_t stack, Amount count) {
  outfit.stacks[stack].count = count;
  change().inventory[stack].quantity = ceil_div(count, outfit.stacks[stack].bundle);
}

void Play::gain(const Entry& entry, Outcome& outcome) {
  const Possession& gained = *entry.item;
  if (gained.listed.unknown) return fault("unknown_id", gained.listed.unknown->message);
  if (!gained.unknown_ids.empty()) fault("unknown_id", gained.unknown_ids.front().message);
  if (std::string refusal = own_item_refusal(created_.rules, gained); !refusal.empty())
    fault("own_item", std::move(refusal));
  const PossessionFigures thing = figures_of(created_.tables, gained);
  const Amount bundle = bundle_of(thing.item);
  outcome.level = entry.count.value_or(gained.quantity * bundle);
  if (!entry.money && !thing.price)
    fault("missing", say("{} has no known price. Enter what you paid, or 0 if it was free.", thing.name));
  if (!entry.money) outcome.money = {-thing.price.value_or(Money{}).copper * ceil_div(outcome.level, bundle)};

  const std::span<const std::size_t> alike = outfit.called(gained.listed ? thing.item->id : thing.name);
  const auto same = std::ranges::find_if(
      alike, [&](std::size_t stack) { return stacks_with(choices().inventory[stack], gained); });
  if (same != alike.end()) {
    outcome.stack = *same;
  } else if (outfit.stacks.size() < limits::list_entries) {
    outcome.stack = outfit.stacks.size();
    change().inventory.push_back(gained);
    outfit.add(gained);
    outfit.stacks.back().count = 0;
  } else {
    return fault("too_many", say("A character has at most {} different things.", limits::list_entries));
  }
  const Amount count = outfit.stacks[*outcome.stack].count + outcome.level;
  if (count > limits::quantity * bundle)
    fault("above_maximum", say("A quantity is at most {}.", limits::quantity));
  restock(*outcome.stack, std::min(count, limits::quantity * bundle));
}

void Play::lose(const Entry& entry, Outcome& outcome) {
  outcome.level = entry.count.value_or(1);
  const std::span<const std::size_t> stacks = outfit.called(entry.item_name);
  if (stacks.empty()) {
    NearestMatch nearest(entry.item_name);
    // A search reads the whole outfit, so only the first few slips get one.
    if (faults.size() < 20) {
      for (const Stack& stack : outfit.stacks) nearest.consider(stack.key);
    }
    return fault("unknown_id", say("You have no {}.{}", in_quotes(entry.item_name), nearest.hint()));
  }
  outcome.stack = stacks.front();
  Amount wanted = outcome.level;
  for (const std::size_t stack : stacks) {
    const Amount taken = std::min(wanted, outfit.stacks[stack].count);
    if (taken > 0) restock(stack, outfit.stacks[stack].count - taken);
    wanted -= taken;
  }
  if (wanted == outcome.level)
    fault("below_minimum", "You have none left.");
  else if (wanted > 0)
    fault("below_minimum", say("You have only {}.", outcome.level - wanted));
}

void Play::move_gear() {
  for (const auto& [key, place] : condition.carry) {
    const std::span<const std::size_t> stacks = outfit.called(key);
    if (stacks.empty()) continue;
    outfit.stacks[stacks.front()].place = place;
    Possession& possession = change().inventory[stacks.front()];
    possession.one_handed = place == Whereabouts::one_handed;
    possession.carry = place == Whereabouts::one_handed ? Carry::held
                       : place == Whereabouts::dropped  ? Carry::stored
                                                        : static_cast<Carry>(place);
  }
}

}  // namespace muster::swords
