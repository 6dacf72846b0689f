#include "swords/play/perks_in_play.hpp"

#include <set>

namespace muster::swords {

PerksInPlay::PerksInPlay(const Build& created) : build_(created) {
  for (const Side side : sides) {
    listed_[static_cast<std::size_t>(side)] = created.choices.perks(side).size();
    for (const PerkEntry& entry : created.choices.perks(side)) {
      if (entry.perk) ++listed_at_creation_[&created.tables.perks(side)[*entry.perk]];
    }
  }
}

void PerksInPlay::set(const Perk& perk, std::vector<PerkEntry> entries) {
  const auto [place, is_new] = entries_.try_emplace(&perk);
  if (is_new) changed_.push_back(&perk);
  std::size_t& listed = listed_[static_cast<std::size_t>(perk.side)];
  listed = listed + entries.size() - (is_new ? listed_at_creation_[&perk] : place->second.size());
  place->second = std::move(entries);
  build_.owned_perks.replace(perk, place->second);
}

std::vector<PerkEntry> PerksInPlay::list(Side side) const {
  std::vector<PerkEntry> list;
  std::set<const Perk*> placed;
  const auto place = [&](const Perk* perk) {
    if (placed.insert(perk).second) std::ranges::copy(entries_.find(perk)->second, std::back_inserter(list));
  };
  for (const PerkEntry& entry : build_.choices.perks(side)) {
    const Perk* perk = entry.perk ? &build_.tables.perks(side)[*entry.perk] : nullptr;
    entries_.contains(perk) ? place(perk) : list.push_back(entry);
  }
  for (const Perk* perk : changed_) {
    if (perk->side == side) place(perk);
  }
  return list;
}

}  // namespace muster::swords
