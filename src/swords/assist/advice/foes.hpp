#pragma once

#include "swords/combat/fighter.hpp"

// Whom advice measures a character against.
namespace muster::swords {

struct Foe {
  /// Its role, or empty for a character of the user's.
  std::string role;
  /// For a sentence: "a soldier", or a name.
  std::string called;
  /// "Spear (Standard), pool 11, Mail Shirt".
  std::string about;
  Fighter fighter;
};

/// As the sheet has them, wounds and all.
Foe foe_from(const Sheet& sheet);

/// The middling one of several NPCs of the role, at that power level. Always the same.
Result<Foe> typical_foe(const Rulebook& rules, const PowerLevel& level, std::string_view role);

/// A levy, a brigand, a soldier and a knight, as far as the rules have them.
std::vector<Foe> typical_foes(const Rulebook& rules, const PowerLevel& level);

/// The one whom advice speaks of unless it is told another: the soldier, or else the last.
const Foe& usual_foe(std::span<const Foe> foes);

/// Keeps the last typical foes, since a form asks after every change.
class FoeCache {
 public:
  const std::vector<Foe>& of(const Build& build);

 private:
  std::shared_ptr<const Tables> tables_;
  Options options_;
  const PowerLevel* level_ = nullptr;
  std::vector<Foe> foes_;
};

}  // namespace muster::swords
