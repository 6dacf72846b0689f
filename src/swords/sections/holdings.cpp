#include "swords/sections/holdings.hpp"

namespace muster::swords {
namespace {

/// Priced each, at one price: a discount buys so many of them, as it does scripts of Literate.
bool comes_by_the_piece(const Perk& perk) { return perk.counted() && perk.ranks() == 1; }

/// An entry that describes a gift takes the gift's rank. Without the gift it stays in the file, and counts
/// for nothing.
void follow_the_gift(Holding& holding) {
  const auto follows = [](const Holding::Instance& instance) { return instance.entry->follows_gift(); };
  const Amount bought = std::ssize(holding.instances) - std::ranges::count_if(holding.instances, follows);
  Amount room = std::min(holding.free_count(), holding.perk->times - bought);
  std::erase_if(holding.instances,
                [&](const Holding::Instance& instance) { return follows(instance) && --room < 0; });
  for (Holding::Instance& instance : holding.instances) {
    if (follows(instance)) instance.rank = rank_covered(*holding.perk, holding.discount);
  }
}

void add_what_is_given(Holding& holding) {
  const Perk& perk = *holding.perk;
  std::vector<Holding::Instance>& instances = holding.instances;
  const Amount covered = rank_covered(perk, holding.discount);
  if (covered == 0) return;
  if (comes_by_the_piece(perk)) {
    instances.resize(std::max(instances.size(), static_cast<std::size_t>(holding.free_value())));
  } else if (instances.empty()) {
    instances.push_back({covered});
  } else if (!perk.counted() || instances.size() == 1) {
    Amount& highest = std::ranges::max_element(instances, {}, &Holding::Instance::rank)->rank;
    highest = std::max(highest, covered);
  }
}

}  // namespace

Amount rank_covered(const Perk& perk, Amount points) {
  Amount rank = points > 0 ? perk.ranks() : 0;
  while (rank > 0 && at_level(perk.costs, rank) > points) --rank;
  return rank;
}

Amount Holding::rank() const {
  return instances.empty() ? 0 : std::ranges::max(instances, {}, &Instance::rank).rank;
}

Amount Holding::free_value() const {
  const Amount covered = rank_covered(*perk, discount);
  if (!perk->counted() || covered == 0) return covered;
  return comes_by_the_piece(*perk)
             ? std::min(perk->times, discount / std::max<Amount>(1, perk->costs.front()))
             : 1;
}

Amount Holding::cost_at(Amount value) const {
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

Holdings::Holdings(const Tables& tables, const Choices& choices, const Race* race,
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
  for (Holding& holding : held_) {
    follow_the_gift(holding);
    add_what_is_given(holding);
  }
  std::erase_if(held_,
                [](const Holding& holding) { return holding.instances.empty() && holding.discount == 0; });
}

const Holding* Holdings::find(const Perk& perk) const {
  const auto found = std::ranges::find(held_, &perk, &Holding::perk);
  return found == held_.end() ? nullptr : &*found;
}

bool Holdings::has(const Perk& perk) const {
  const Holding* holding = find(perk);
  return holding && !holding->instances.empty();
}

Holding& Holdings::of(const Perk& perk) {
  const auto found = std::ranges::find(held_, &perk, &Holding::perk);
  return found == held_.end() ? held_.emplace_back(Holding{&perk}) : *found;
}

}  // namespace muster::swords
