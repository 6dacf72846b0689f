#include "swords/play/outfit.hpp"

#include "core/text.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {

Amount bundle_of(const Item* item) { return item ? std::max<Amount>(1, item->bundle.value_or(1)) : 1; }

Outfit::Outfit(const Tables& tables, const std::vector<Possession>& inventory) : tables_(&tables) {
  stacks.reserve(inventory.size());
  for (const Possession& possession : inventory) add(possession);
}

void Outfit::add(const Possession& possession) {
  const PossessionFigures thing = figures_of(*tables_, possession);
  const std::string name = fold(thing.name);
  const std::string& id = possession.listed ? thing.item->id : name;
  const std::size_t index = stacks.size();
  std::vector<std::size_t>& alike = by_name_[id];
  std::string key = id;
  for (std::size_t number = alike.size() + 1; !by_name_[key].empty(); ++number)
    key = say("{} {}", id, number);
  alike.push_back(index);
  if (key != id) by_name_[key].push_back(index);
  if (name != id && name != key) by_name_[name].push_back(index);

  const Amount bundle = bundle_of(thing.item);
  const auto place = static_cast<Whereabouts>(thing.carry);
  stacks.push_back({.key = std::move(key),
                    .count = thing.quantity * bundle,
                    .bundle = bundle,
                    .ammunition = thing.item && thing.item->kind == ItemKind::ammunition,
                    .place = place,
                    .usual_place = place});
}

std::span<const std::size_t> Outfit::called(std::string_view typed) const {
  auto found = by_name_.find(typed);
  if (found == by_name_.end()) found = by_name_.find(fold(typed));
  return found == by_name_.end() ? std::span<const std::size_t>() : found->second;
}

}  // namespace muster::swords
