#include "swords/sections/owned_perks.hpp"

#include "core/message.hpp"

namespace muster::swords {
namespace {

/// Priced each, at one price: a discount buys so many of them, as it does scripts of Literate.
bool comes_by_the_piece(const Perk& perk) { return perk.counted() && perk.ranks() == 1; }

/// An entry that describes a gift takes the gift's rank. Without the gift it stays in the file, and counts
/// for nothing.
void follow_the_gift(OwnedPerk& owned_perk) {
  const auto follows = [](const OwnedPerk::Instance& instance) { return instance.entry->follows_gift(); };
  const Amount bought =
      std::ssize(owned_perk.instances) - std::ranges::count_if(owned_perk.instances, follows);
  Amount room = std::min(owned_perk.free_count(), owned_perk.perk->times - bought);
  std::erase_if(owned_perk.instances,
                [&](const OwnedPerk::Instance& instance) { return follows(instance) && --room < 0; });
  for (OwnedPerk::Instance& instance : owned_perk.instances) {
    if (follows(instance)) instance.rank = rank_covered(*owned_perk.perk, owned_perk.discount);
  }
}

void add_what_is_given(OwnedPerk& owned_perk) {
  const Perk& perk = *owned_perk.perk;
  std::vector<OwnedPerk::Instance>& instances = owned_perk.instances;
  const Amount covered = rank_covered(perk, owned_perk.discount);
  if (covered == 0) return;
  if (comes_by_the_piece(perk)) {
    instances.resize(std::max(instances.size(), static_cast<std::size_t>(owned_perk.free_value())));
  } else if (instances.empty()) {
    instances.push_back({covered});
  } else if (!perk.counted() || instances.size() == 1) {
    Amount& highest = std::ranges::max_element(instances, {}, &OwnedPerk::Instance::rank)->rank;
    highest = std::max(highest, covered);
  }
}

}  // namespace

Amount rank_covered(const Perk& perk, Amount points) {
  Amount rank = points > 0 ? perk.ranks() : 0;
  while (rank > 0 && at_level(perk.costs, rank) > points) --rank;
  return rank;
}

std::string perk_title(const Perk& perk, Amount rank) {
  if (!perk.rank_names.empty()) return say("{} ({})", perk.name, at_level(perk.rank_names, rank));
  return perk.ranks() > 1 ? say("{} {}", perk.name, rank) : perk.name;
}

Amount OwnedPerk::rank() const {
  return instances.empty() ? 0 : std::ranges::max(instances, {}, &Instance::rank).rank;
}

Amount OwnedPerk::free_value() const {
  const Amount covered = rank_covered(*perk, discount);
  if (!perk->counted() || covered == 0) return covered;
  return comes_by_the_piece(*perk)
             ? std::min(perk->times, discount / std::max<Amount>(1, perk->costs.front()))
             : 1;
}

Amount OwnedPerk::cost_at(Amount value) const {
  if (value <= 0) return 0;
  const Amount count = std::ssize(instances);
  Amount price = 0;
  if (perk->counted()) {
    for (Amount at = 0; at < std::min(value, count); ++at)
      price += at_level(perk->costs, instances[static_cast<std::size_t>(at)].rank);
    price += std::max<Amount>(0, value - count) * perk->costs.front();
  } else {
    price = at_level(perk->costs, value) + std::max<Amount>(0, count - 1) * perk->extra_cost;
  }
  return std::max<Amount>(0, price - discount);
}

std::vector<Rated<Perk>> honoured_picks(const Choices& choices, const SocialClass& social_class) {
  std::vector<Rated<Perk>> picks;
  for (const Ref<Perk>& pick : choices.class_boons) {
    if (!pick || std::ssize(picks) == social_class.picks ||
        std::ranges::count(picks, *pick, &Rated<Perk>::id) > 0)
      continue;
    const auto offer = std::ranges::find(social_class.free_boons, *pick, &Rated<Perk>::id);
    if (offer != social_class.free_boons.end()) picks.push_back(*offer);
  }
  return picks;
}

OwnedPerks::OwnedPerks(const Tables& tables, const Choices& choices, const Race* race,
                       const SocialClass& social_class) {
  for (const Side side : sides) {
    for (const PerkEntry& entry : choices.perks(side)) {
      if (entry.perk && entry.rank > 0)
        of(tables.perks(side)[*entry.perk]).instances.push_back({entry.rank, &entry});
    }
  }
  for (const auto& [boon, points] : honoured_picks(choices, social_class))
    of(tables.boons[boon]).discount += points;
  if (race) {
    for (const auto& [boon, points] : race->free_boons) of(tables.boons[boon]).discount += points;
  }
  for (OwnedPerk& owned_perk : held_) {
    follow_the_gift(owned_perk);
    add_what_is_given(owned_perk);
  }
  const auto is_nothing = [](const OwnedPerk& owned_perk) {
    return owned_perk.instances.empty() && owned_perk.discount == 0;
  };
  if (std::erase_if(held_, is_nothing) == 0) return;
  places_.clear();
  for (const OwnedPerk& owned_perk : held_) places_.emplace(owned_perk.perk, places_.size());
}

const OwnedPerk* OwnedPerks::find(const Perk& perk) const {
  const auto found = places_.find(&perk);
  return found == places_.end() ? nullptr : &held_[found->second];
}

bool OwnedPerks::has(const Perk& perk) const {
  const OwnedPerk* owned_perk = find(perk);
  return owned_perk && !owned_perk->instances.empty();
}

void OwnedPerks::replace(const Perk& perk, const std::vector<PerkEntry>& entries) {
  OwnedPerk& owned_perk = of(perk);
  owned_perk.instances.clear();
  for (const PerkEntry& entry : entries) owned_perk.instances.push_back({entry.rank, &entry});
  follow_the_gift(owned_perk);
  add_what_is_given(owned_perk);
}

OwnedPerk& OwnedPerks::of(const Perk& perk) {
  const auto [place, is_new] = places_.try_emplace(&perk, held_.size());
  return is_new ? held_.emplace_back(OwnedPerk{&perk}) : held_[place->second];
}

}  // namespace muster::swords
