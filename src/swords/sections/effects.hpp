#pragma once

#include "swords/sections/build.hpp"

namespace muster::swords {

/// One change that the character's race, school, boons, banes or talents make to one figure.
struct Adjustment {
  /// The name of what makes it.
  std::string_view source;
  Effect::Target on;
  Amount add = 0;
  Amount percent = 100;
  /// Null for a plain modifier.
  const Effect* effect = nullptr;
  /// What the player named for a talent.
  std::string_view choice;

  /// Whether it counts in its figure, at least for some weapons, and is not only shown beside it.
  bool counts() const;
};

/// Everything that changes the character's figures. Borrows from the build.
class Effects {
 public:
  explicit Effects(const Build& build);

  auto begin() const { return adjustments_.begin(); }
  auto end() const { return adjustments_.end(); }

  /// What is always added to a figure. For a skill, that is dice on its tests, and not levels.
  Amount bonus(Effect::Target on) const;
  /// The same for a figure of one weapon.
  Amount bonus(Figure on, const Item& weapon) const;
  /// What a pool gains with this weapon alone.
  Amount dice_with(Id<Derived> pool, const Item& weapon) const;

  /// What holds only at times, as in "+2 on horseback". Changes under the same condition are added up.
  std::vector<std::string> conditions(Effect::Target on) const;

 private:
  void add(std::string_view source, const Modifiers& modifiers);
  void add(std::string_view source, const Effect& effect, Amount rank = 1, std::string_view choice = {});
  void add(const Perk& perk, Amount rank, const PerkEntry* entry);
  void add_talents(const Build& build);

  const Tables* tables_;
  std::vector<Adjustment> adjustments_;
};

/// For each of the character's talents, what it goes with: its own choice, or else that of the talent that
/// begins its tree. A second copy goes with that talent's second copy.
std::vector<std::string_view> talent_choices(const Build& build);

}  // namespace muster::swords
