#pragma once

#include <map>

#include "swords/sections/build.hpp"

namespace muster::swords {

/// The boons and banes as a history changes them, one at a time. Working out the whole character after each
/// would make a long history take the square of its length.
class PerksInPlay {
 public:
  explicit PerksInPlay(const Build& created);
  PerksInPlay(const PerksInPlay&) = delete;
  PerksInPlay& operator=(const PerksInPlay&) = delete;

  /// The created character, but with the `owned_perks` that it has by now.
  const Build& build() const { return build_; }
  /// How many entries that side's list has by now.
  std::size_t listed(Side side) const { return listed_[static_cast<std::size_t>(side)]; }

  void set(const Perk& perk, std::vector<PerkEntry> entries);
  /// A perk's entries stay where its first one was, and those of a new one go last.
  std::vector<PerkEntry> list(Side side) const;

 private:
  Build build_;
  std::map<const Perk*, std::vector<PerkEntry>> entries_;
  /// Those that were set, in the order of their first change.
  std::vector<const Perk*> changed_;
  std::map<const Perk*, std::size_t> listed_at_creation_;
  std::array<std::size_t, 2> listed_{};
};

}  // namespace muster::swords
