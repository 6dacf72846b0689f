#include "core/text.hpp"
#include "swords/play/play.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

bool is_away(Whereabouts place) {
  return place == Whereabouts::stored || place == Whereabouts::loaded || place == Whereabouts::dropped;
}

/// Readable where it can be, and as random as the entry's own id.
std::string new_stack_id(const Tables& tables, const Possession& possession, const Entry& entry) {
  if (!possession.listed) return std::string(entry.id());
  return say("{}-{}", tables.items[*possession.listed].id, entry.id());
}

std::string_view note_of(const Possession& possession) {
  const Json* note = possession.other_keys.find("note");
  return note && note->as_string() ? std::string_view(*note->as_string()) : std::string_view();
}

std::string_view side_of(const Possession& possession) {
  return possession.side ? body_side_names[static_cast<std::size_t>(*possession.side)] : std::string_view();
}

}  // namespace

std::string Play::choices_among(std::span<const std::size_t> stacks) const {
  constexpr std::size_t most_listed = 8;
  std::vector<std::string> listed;
  for (const std::size_t at : stacks.first(std::min(stacks.size(), most_listed))) {
    const Possession& possession = choices().inventory[at];
    std::vector<std::string> marks{possession.name, std::string(note_of(possession)),
                                   std::string(side_of(possession))};
    std::erase(marks, "");
    if (marks.empty()) marks.emplace_back(place_names[static_cast<std::size_t>(outfit.stacks[at].place)]);
    listed.push_back(say("{} ({})", in_quotes(outfit.sure_name(at, possession)), join(marks)));
  }
  return either(listed);
}

std::optional<std::size_t> Play::start_stack(const Possession& possession, std::string id) {
  if (things_owned_ >= limits::list_entries) {
    fault("too_many", say("A character has at most {} different things at a time.", limits::list_entries));
    return std::nullopt;
  }
  change().inventory.push_back(possession);
  const std::size_t stack = outfit.add(possession, std::move(id));
  restock(stack, 0);
  return stack;
}

void Play::restock(std::size_t stack, Amount count) {
  Stack& changed = outfit.stacks[stack];
  if (count > limits::quantity * changed.bundle) {
    fault("above_maximum", say("A quantity is at most {}.", limits::quantity));
    count = limits::quantity * changed.bundle;
  }
  if (changed.count > 0) --things_owned_;
  if (count > 0) ++things_owned_;
  changed.count = count;
  change().inventory[stack].quantity = ceil_div(count, changed.bundle);
}

bool Play::may_have(const Possession& possession) {
  if (possession.listed.unknown) {
    fault("unknown_id", possession.listed.unknown->message);
    return false;
  }
  if (!possession.unknown_ids.empty()) fault("unknown_id", possession.unknown_ids.front().message);
  if (std::string refusal = own_item_refusal(created_.rules, possession); !refusal.empty())
    fault("own_item", std::move(refusal));
  return true;
}

std::optional<std::size_t> Play::stack_joined_by(const Gain& gain) {
  if (!gain.stack.empty()) {
    // It is still that stack when it has since been given a name or a note.
    const std::optional<std::size_t> named = outfit.find(gain.stack);
    return named && choices().inventory[*named].listed.id == gain.item->listed.id ? named : std::nullopt;
  }
  const auto wanted = static_cast<Whereabouts>(figures_of(created_.tables, *gain.item).carry);
  for (const std::size_t at : outfit.like(likeness_of(*gain.item))) {
    const Stack& stack = outfit.stacks[at];
    const auto moved = outcomes.size() < first_new_
                           ? condition.carry.end()
                           : std::ranges::find(condition.carry, stack.id, &Moved::stack);
    const Whereabouts place = moved == condition.carry.end() ? stack.usual_place : moved->place;
    if (place == wanted || (stack.ammunition && !gain.item->carry && !is_away(place))) return at;
  }
  return std::nullopt;
}

void Play::replay(const Gain& gain, Outcome& outcome) {
  const Possession& gained = *gain.item;
  outcome.money = {-gain.paid.value_or(Money{}).copper};
  if (!may_have(gained)) return;
  const PossessionFigures thing = figures_of(created_.tables, gained);
  const Amount bundle = bundle_of(thing.item);
  outcome.level = gain.count.value_or(gained.quantity * bundle);
  if (!gain.paid && !thing.price)
    fault("missing", say("{} has no known price. Enter what you paid, or 0 if it was free.", thing.name));
  if (!gain.paid) outcome.money = {-thing.price.value_or(Money{}).copper * ceil_div(outcome.level, bundle)};

  std::optional<std::size_t> stack = stack_joined_by(gain);
  if (!stack) {
    const bool is_free = !gain.stack.empty() && !outfit.find(gain.stack);
    stack = start_stack(gained, is_free ? gain.stack : new_stack_id(created_.tables, gained, current()));
  }
  if (!stack) return;
  outcome.stacks = {*stack};
  restock(*stack, outfit.stacks[*stack].count + outcome.level);
}

std::vector<std::size_t> Play::stacks_named(const StackName& named) {
  std::vector<std::size_t> stacks;
  for (const std::string& id : named.ids) {
    if (const std::optional<std::size_t> stack = outfit.find(id)) stacks.push_back(*stack);
  }
  if (!named.ids.empty()) {
    if (stacks.empty())
      fault("unknown_id", "You never had this one: what brought it to you is no longer there.");
    return stacks;
  }
  stacks = outfit.called(named.name);
  std::erase_if(stacks, [&](std::size_t at) {
    const Possession& possession = choices().inventory[at];
    return (!named.note.empty() && note_of(possession) != named.note) ||
           (!named.side.empty() && side_of(possession) != named.side);
  });
  const auto differs = [&](std::size_t at) {
    return outfit.stacks[at].likeness != outfit.stacks[stacks[0]].likeness;
  };
  if (std::ranges::any_of(stacks, differs)) {
    fault("ambiguous",
          say("{} fits more than one thing. Say which: {}.", in_quotes(named.name), choices_among(stacks)));
    return {};
  }
  if (stacks.empty()) {
    NearestMatch nearest(named.name);
    // A search reads the whole outfit, so only the first few slips get one.
    for (std::size_t at = 0; faults.size() < 20 && at < outfit.stacks.size(); ++at)
      nearest.consider(figures_of(created_.tables, choices().inventory[at]).name);
    fault("unknown_id", say("You have no {}.{}", in_quotes(named.name), nearest.hint()));
  }
  return stacks;
}

Amount Play::take(std::vector<std::size_t> stacks, Amount wanted, Outcome& outcome) {
  Amount taken = 0;
  for (const std::size_t stack : stacks) {
    const Amount part = std::min(wanted - taken, outfit.stacks[stack].count);
    if (part == 0) continue;
    restock(stack, outfit.stacks[stack].count - part);
    outcome.stacks.push_back(stack);
    taken += part;
  }
  if (taken == 0) outcome.stacks = std::move(stacks);
  if (taken < wanted)
    fault("below_minimum", taken == 0 ? "You have none left." : say("You have only {}.", taken));
  return taken;
}

void Play::replay(const Loss& loss, Outcome& outcome) {
  outcome.money = loss.received;
  std::vector<std::size_t> stacks = stacks_named(loss.from);
  const Amount bundle = stacks.empty() ? 1 : outfit.stacks[stacks.front()].bundle;
  outcome.level = loss.count.value_or(loss.from.quantity ? *loss.from.quantity * bundle : 1);
  if (!stacks.empty()) take(std::move(stacks), outcome.level, outcome);
}

void Play::replay(const Regrouping& regrouping, Outcome& outcome) {
  std::optional<std::size_t> into = outfit.find(regrouping.into);
  std::vector<std::size_t> stacks = stacks_named(regrouping.from);
  outcome.stacks = stacks;
  std::erase(stacks, into);
  if (stacks.empty()) return;
  const std::size_t from = stacks.front();
  outcome.level = regrouping.count.value_or(outfit.stacks[from].count);
  if (into && outfit.stacks[*into].likeness != outfit.stacks[from].likeness)
    return fault("forbidden", "Only stacks of the very same thing can be joined.");
  if (!into && !regrouping.count) return fault("unknown_id", "The stack that it joins is no longer there.");
  if (!into) {
    const Possession part = choices().inventory[from];
    into = start_stack(
        part, regrouping.into.empty() ? new_stack_id(created_.tables, part, current()) : regrouping.into);
    if (!into) return;
    outfit.stacks[*into].origin = outfit.stacks[from].origin;
  }
  outcome.stacks.clear();
  outcome.into = into;
  const Amount taken = take({from}, outcome.level, outcome);
  restock(*into, outfit.stacks[*into].count + taken);
  if (!regrouping.count) outfit.stacks[from].joined = into;
}

void Play::replay(const Folded& folded, Outcome& outcome) {
  outcome.arc = folded.arc;
  outcome.money = folded.money;
  arc.total += folded.arc;
  for (const Folded::Gear& gear : folded.gear) {
    if (gear.item && !may_have(*gear.item)) continue;
    const std::optional<std::size_t> stack =
        gear.item ? start_stack(*gear.item, gear.stack) : outfit.find(gear.stack);
    const Amount count = (stack ? outfit.stacks[*stack].count : 0) + gear.change;
    if (!stack || count < 0)
      fault("below_minimum",
            say("It counts on a {} that creation no longer gives you.", in_quotes(gear.stack)));
    if (stack) restock(*stack, std::max<Amount>(0, count));
  }
}

std::optional<std::size_t> Play::stack_moved_as(std::string_view name) const {
  if (const std::optional<std::size_t> stack = outfit.find(name))
    return outfit.stacks[*stack].id == name ? stack : std::nullopt;
  const std::vector<std::size_t> stacks = outfit.called(name);
  return stacks.size() == 1 ? std::optional(stacks.front()) : std::nullopt;
}

void Play::move_gear() {
  for (const auto& [name, place] : condition.carry) {
    const std::optional<std::size_t> stack = stack_moved_as(name);
    if (!stack) continue;
    outfit.stacks[*stack].place = place;
    Possession& possession = change().inventory[*stack];
    possession.one_handed = place == Whereabouts::one_handed;
    possession.carry = place == Whereabouts::one_handed ? Carry::held
                       : place == Whereabouts::dropped  ? Carry::stored
                                                        : static_cast<Carry>(place);
  }
}

}  // namespace muster::swords
