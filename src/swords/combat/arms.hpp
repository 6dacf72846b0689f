#pragma once

#include "swords/combat/roll.hpp"
#include "swords/sheet/sheet.hpp"

namespace muster::swords {

/// What the character can do with one stack.
struct Arm {
  /// Null for one that is not theirs yet.
  const Stack* stack = nullptr;
  std::string_view name;
  /// In its present grip, with the damage bonus.
  Item item;
  bool proficient = true;
  bool one_handed = false;
  /// What talents add to the combat pool and the missile pool with it.
  Amount melee_dice = 0;
  Amount missile_dice = 0;

  bool in_hand() const { return !stack || stack->in_hand(); }
};

/// Empty unless that stack is of weapons or shields.
std::optional<Arm> arm_of(const Sheet& sheet, std::size_t at);

/// The same for any weapon or shield, in its usual grip.
Arm arm_with(const Sheet& sheet, const Item& item, std::string_view name);

/// What is in hand comes first.
std::vector<Arm> arms_within_reach(const Sheet& sheet);

/// The dice that Muster offers from a pool, which must last two moves.
constexpr Amount half_of(Amount pool) { return ceil_div(pool, 2); }
/// The same for a missile, whose pool is not known.
Amount missile_dice_with(const Sheet& sheet, const Arm& arm);
bool is_thrown(const Tables& tables, const Item& weapon);

Amount pool_with(const Sheet& sheet, const Arm& arm);
Roll melee_roll(std::string_view name, Amount target_number, Amount pool);
std::vector<Roll> rolls_of(const Sheet& sheet, const Arm& arm);

}  // namespace muster::swords
