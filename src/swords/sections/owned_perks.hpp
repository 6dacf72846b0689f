#pragma once

#include "swords/choices/choices.hpp"

namespace muster::swords {

/// One boon or bane as the character has it: the file's entries, and what race and class give on top.
struct OwnedPerk {
  struct Instance {
    Amount rank = 1;
    /// Null for one that is only given, and not in the file.
    const PerkEntry* entry = nullptr;

    bool earns() const { return !entry || entry->earns; }
  };

  const Perk* perk = nullptr;
  std::vector<Instance> instances;
  /// The points that race and class take off its price.
  Amount discount = 0;

  Amount rank() const;
  /// The value of its field: the rank, or the count where it is priced each.
  Amount value() const { return perk->counted() ? std::ssize(instances) : rank(); }
  /// The value that the discount pays for.
  Amount free_value() const;
  /// How many instances that is.
  Amount free_count() const { return perk->counted() ? free_value() : std::min<Amount>(1, free_value()); }
  /// Its price after the discount, were its field set to `value`. A further instance is of rank 1.
  Amount cost_at(Amount value) const;
  Amount cost() const { return cost_at(value()); }
};

/// The highest rank that so many points pay for.
Amount rank_covered(const Perk& perk, Amount points);

/// "Allies (major)" or "Beautiful 2".
std::string perk_title(const Perk& perk, Amount rank);

class OwnedPerks {
 public:
  OwnedPerks(const Tables& tables, const Choices& choices, const Race* race, const SocialClass& social_class);

  /// In the order of the file, with what is only given last. One may have a discount and no instance.
  auto begin() const { return held_.begin(); }
  auto end() const { return held_.end(); }

  /// Null when the character has neither the perk nor a discount on it.
  const OwnedPerk* find(const Perk& perk) const;
  bool has(const Perk& perk) const;

  /// Gives one perk other entries, which it borrows.
  void replace(const Perk& perk, const std::vector<PerkEntry>& entries);

 private:
  OwnedPerk& of(const Perk& perk);

  std::vector<OwnedPerk> held_;
  /// Where each is in `held_`.
  std::map<const Perk*, std::size_t> places_;
};

/// The class picks that count: those on offer, each once, as many as the class allows.
std::vector<Rated<Perk>> honoured_picks(const Choices& choices, const SocialClass& social_class);

}  // namespace muster::swords
