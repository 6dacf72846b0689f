#pragma once

#include "core/assistant.hpp"
#include "swords/assist/advice/foes.hpp"
#include "swords/character.hpp"
#include "swords/rulebook/casting.hpp"

// The armour that most lowers the chance of a wound, for the purse and with no further level of encumbrance.
namespace muster::swords {

struct KitWish {
  /// The most to spend, beyond what armour that is returned brings back.
  std::optional<Money> spend;
  /// So many of the inventory's first entries stay as they are.
  std::size_t kept_entries = 0;
  Manner manner = Manner::any;
  /// Nothing is bought with a higher value against cutting.
  Amount best_armour = limits::quantity;
};

struct KitPlan {
  std::vector<Id<Item>> bought;
  /// Places in the inventory.
  std::vector<std::size_t> put_on;
  std::vector<std::size_t> taken_off;
  /// The chance of being wounded.
  double before = 0;
  double after = 0;
  bool is_proved = false;

  bool changes_anything() const { return !bought.empty() || !put_on.empty() || !taken_off.empty(); }
};

/// At creation, what is taken off is returned for its price. Once in play it is put in store.
KitPlan plan_kit(const Play& play, std::span<const Foe> foes, const KitWish& wish);

/// For a character that has not been played.
Choices with_kit(Choices choices, const KitPlan& plan);

/// The character in the kit. Its notes give the chance before and after, and say whether it is proved the
/// best.
Result<Proposal> kit_proposal(const SwordsCharacter& character, const KitPlan& plan, std::uint64_t entropy);

}  // namespace muster::swords
