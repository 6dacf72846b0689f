#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/play/edits.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

Result<std::size_t> stack_to_move(const Play& play, const Edit& edit) {
  const Outfit& outfit = play.outfit;
  const std::string_view typed = std::string_view(edit.field).substr(carry_path.size());
  if (const auto stack = outfit.find(typed); stack && outfit.stacks[*stack].is_there()) return *stack;
  const std::vector<std::size_t> stacks = outfit.called(typed);
  if (stacks.size() == 1 && outfit.stacks[stacks.front()].is_there()) return stacks.front();
  if (stacks.size() > 1) {
    return refused(edit.field, say("{} fits more than one thing. Say which: {}.", in_quotes(typed),
                                   play.choices_among(stacks)));
  }
  NearestMatch nearest(typed);
  for (const Stack& stack : outfit.stacks) {
    if (stack.is_there()) nearest.consider(stack.id);
  }
  return refused(edit.field, say("You have no {}.{}", in_quotes(typed), nearest.hint()));
}

Result<void> check_hands(const Play& play, std::size_t at, const Edit& edit) {
  const std::vector<Stack>& stacks = play.outfit.stacks;
  const auto thing = [&](std::size_t of) {
    return figures_of(play.created().tables, play.choices().inventory[of]);
  };
  if (!thing(at).item || !thing(at).item->one_handed) return {};
  for (std::size_t other = 0; other < stacks.size(); ++other) {
    if (other != at && stacks[other].in_hand())
      return refused(edit.field, say("You are holding {}. Put that away first, or take {} in one hand.",
                                     thing(other).name, thing(at).name));
  }
  return {};
}

/// The stack that this one was parted from, if that lies where this one is going.
const Stack* rest_lying_at(const Outfit& outfit, const Stack& moved, Whereabouts place) {
  const auto rest = std::ranges::find_if(outfit.stacks, [&](const Stack& other) {
    return &other != &moved && other.origin == moved.origin && other.count > 0 && other.place == place &&
           !other.in_hand();
  });
  return rest == outfit.stacks.end() ? nullptr : &*rest;
}

void put(Choices& choices, const Stack& stack, Whereabouts place) {
  Condition condition = choices.condition ? *choices.condition : Condition();
  std::erase_if(condition.carry, [&](const Moved& moved) { return moved.stack == stack.id; });
  if (place != stack.usual_place) condition.carry.push_back({stack.id, place});
  choices.condition = std::make_shared<Condition>(std::move(condition));
}

}  // namespace

std::shared_ptr<const Condition> with_places_kept(const Play& play) {
  auto condition = std::make_shared<Condition>(play.written);
  condition->carry.clear();
  for (const auto& [name, place] : play.condition.carry) {
    const std::optional<std::size_t> at = play.stack_moved_as(name);
    if (at && play.outfit.stacks[*at].is_there() && play.outfit.stacks[*at].place == place &&
        std::ranges::count(condition->carry, play.outfit.stacks[*at].id, &Moved::stack) == 0)
      condition->carry.push_back({play.outfit.stacks[*at].id, place});
  }
  return condition;
}

Result<Choices> move_stack(const Play& play, const Edit& edit, bool force) {
  Choices choices = play.created().choices;
  choices.condition = with_places_kept(play);
  Result<std::size_t> at = stack_to_move(play, edit);
  if (!at)
    return edit.value.is_null() && play.outfit.called(edit.field.substr(carry_path.size())).empty()
               ? Result<Choices>(choices)
               : failure_of(at);
  const Stack& stack = play.outfit.stacks[*at];

  Findings findings;
  Reader value(edit.value, findings, edit.field);
  const bool is_detailed = value.is_object();
  const Whereabouts place = (is_detailed ? value["place"] : value).word(place_names, stack.usual_place);
  const Amount count =
      is_detailed ? value["count"].integer(1, std::max<Amount>(1, stack.count), stack.count) : stack.count;
  const std::string date = is_detailed ? value["date"].name() : "";
  if (is_detailed) value.unknown_members();
  if (findings.failed()) return findings.failure();
  if (!findings.warnings().empty())
    return unreadable(findings.warnings()[0].path, findings.warnings()[0].message);
  if (place == Whereabouts::held && !force) {
    if (Result<void> free = check_hands(play, *at, edit); !free) return failure_of(free);
  }

  const Stack* rest = stack.count == 0 ? nullptr : rest_lying_at(play.outfit, stack, place);
  const bool is_whole = count >= stack.count;
  if (place == stack.place || (is_whole && !rest)) {
    put(choices, stack, place);
    return choices;
  }
  Json entry = Json().add("do", is_whole ? "join" : "split").add("stack", stack.id);
  if (!is_whole) entry.add("count", count);
  entry.add_if_any("into", rest ? rest->id : "").add_if_any("date", date);
  Result<Choices> regrouped =
      edit_history(play, {"history", entry, Edit::Action::append, edit.entropy}, force);
  if (regrouped && !rest) {
    const Stack part{.id = regrouped->history->entries.back().as<Regrouping>()->into,
                     .usual_place = stack.usual_place};
    put(*regrouped, part, place);
  }
  return regrouped;
}

}  // namespace muster::swords
