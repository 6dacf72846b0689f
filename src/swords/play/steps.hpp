#pragma once

#include "core/message.hpp"
#include "swords/play/play.hpp"

// What an advance, a buy-off or an ending would do to the character as it is now.
namespace muster::swords {

struct Step {
  /// The level or rank that it reaches, or that goes. For a talent or manoeuvre, how many there then are.
  Amount level = 0;
  /// In arc points, where the rules know it.
  std::optional<Amount> price;
  /// Why it cannot be, in the words that creation uses.
  std::string refusal;
};

/// The target must name something.
Step next_step(const Play& play, Deed deed, const Target& target);

/// Whether proficiency points saved at creation can pay for it.
constexpr bool takes_saved_points(Target::Kind kind) {
  return kind >= Target::Kind::school && kind <= Target::Kind::proficiency;
}

/// The boon or bane that a target names, or null.
const Perk* perk_of(const Tables& tables, const Target& target);

/// The one that a buy-off or an ending takes: that with the target's detail, or else the last. Null if none.
const OwnedPerk::Instance* instance_of(const OwnedPerk* owned_perk, const Target& target);

/// Whether the advance is one more language, and not a higher rank of Languages.
bool adds_an_extra(const OwnedPerk* owned_perk, const Target& target);

/// The last price typed for such a step.
struct Remembered {
  Amount arc = 0;
  /// The entry that has it.
  std::size_t entry = 0;
  /// False where it was for another level, boon or talent, and is only a hint.
  bool exact = false;
};
std::optional<Remembered> remembered_price(const Play& play, const Target& target, Amount level);

}  // namespace muster::swords
