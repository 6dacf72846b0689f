#include "swords/play/outfit.hpp"

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/choices/stack_ids.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {

Amount bundle_of(const Item* item) { return item ? std::max<Amount>(1, item->bundle.value_or(1)) : 1; }

std::uint64_t likeness_of(const Possession& possession) {
  // A bare id has null where an object has no other keys.
  const Json& keys = possession.other_keys;
  const Json kind = possession.listed           ? Json((*possession.listed).index)
                    : possession.listed.unknown ? Json(possession.listed.unknown->typed)
                                                : Json("");
  return fingerprint(kind) ^ fingerprint(keys.is_null() ? Json::object() : keys);
}

Outfit::Outfit(const Tables& tables, const std::vector<Possession>& inventory) : tables_(&tables) {
  stacks.reserve(inventory.size());
  for (std::string& id : stack_ids(tables, inventory)) {
    const Possession& possession = inventory[stacks.size()];
    Stack& stack = stacks[add(possession, std::move(id))];
    stack.count = possession.quantity * stack.bundle;
  }
}

std::size_t Outfit::add(const Possession& possession, std::string id) {
  const PossessionFigures thing = figures_of(*tables_, possession);
  const std::size_t index = stacks.size();
  if (by_id_.contains(id)) id = say("{}-{}", id, index);
  by_id_.emplace(id, index);
  const std::string kind = plain_stack_id(*tables_, possession), name = fold(thing.name);
  by_kind_[kind].push_back(index);
  by_name_[name].push_back(index);
  if (kind != name && possession.name.empty()) by_name_[kind].push_back(index);
  const auto place = static_cast<Whereabouts>(thing.carry);
  stacks.push_back({.id = std::move(id),
                    .bundle = bundle_of(thing.item),
                    .ammunition = thing.item && thing.item->kind == ItemKind::ammunition,
                    .place = place,
                    .usual_place = place,
                    .likeness = likeness_of(possession),
                    .origin = index});
  by_likeness_[stacks.back().likeness].push_back(index);
  return index;
}

std::optional<std::size_t> Outfit::find(std::string_view id) const {
  const auto found = by_id_.find(std::string(id));
  if (found == by_id_.end()) return std::nullopt;
  std::size_t stack = found->second;
  while (stacks[stack].joined) stack = *stacks[stack].joined;
  return stack;
}

std::vector<std::size_t> Outfit::called(std::string_view typed) const {
  const std::string name = fold(typed);
  std::vector<std::size_t> found, used_up;
  for (const Index* index : {&by_name_, &by_kind_}) {
    const auto listed = index->find(name);
    if (listed == index->end()) continue;
    std::ranges::copy_if(listed->second, std::back_inserter(found),
                         [&](auto at) { return stacks[at].count > 0; });
    if (!found.empty()) return found;
    used_up = {listed->second.back()};
  }
  if (!used_up.empty()) return used_up;
  if (const auto stack = find(typed) ? find(typed) : find(name)) return {*stack};
  const std::size_t space = std::min(name.rfind(' '), name.size());
  const auto kind = by_kind_.find(name.substr(0, space));
  const double number = parse_decimal(name.substr(space)).value_or(0);
  if (kind == by_kind_.end() || number < 1 || number > static_cast<double>(kind->second.size())) return {};
  return {kind->second[static_cast<std::size_t>(number) - 1]};
}

std::string Outfit::sure_name(std::size_t stack, const Possession& possession) const {
  const std::string kind = plain_stack_id(*tables_, possession);
  const std::vector<std::size_t>& all = by_kind_.find(kind)->second;
  const std::string numbered = say("{} {}", kind, 1 + (std::ranges::lower_bound(all, stack) - all.begin()));
  return called(numbered) == std::vector{stack} ? numbered : stacks[stack].id;
}

const std::vector<std::size_t>& Outfit::like(std::uint64_t likeness) {
  std::vector<std::size_t>& alike = by_likeness_[likeness];
  std::erase_if(alike, [&](std::size_t at) { return !stacks[at].is_there(); });
  return alike;
}

}  // namespace muster::swords
