#pragma once

#include "swords/combat/roll.hpp"
#include "swords/sheet/sheet.hpp"

namespace muster::swords {

/// What the character can do with one stack.
struct Arm {
  const Stack* stack = nullptr;
  std::string_view name;
  /// In its present grip, with the damage bonus.
  Item item;
  bool proficient = true;
  bool one_handed = false;
  /// What talents add to the combat pool and the missile pool with it.
  Amount melee_dice = 0;
  Amount missile_dice = 0;

  bool in_hand() const { return stack->in_hand(); }
};

/// Empty unless that stack is of weapons or shields.
std::optional<Arm> arm_of(const Sheet& sheet, std::size_t at);

Amount pool_with(const Sheet& sheet, const Arm& arm);
Roll melee_roll(std::string_view name, Amount target_number, Amount pool);
std::vector<Roll> rolls_of(const Sheet& sheet, const Arm& arm);

}  // namespace muster::swords
