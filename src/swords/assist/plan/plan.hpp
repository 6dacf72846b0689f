#pragma once

#include "swords/sections/build.hpp"

// The arithmetic backwards: from what a character is to the PCP that pay for it.
namespace muster::swords {

/// The PCP of a category that house rules add are a choice like any other, and rise only to pay for its arts.
constexpr bool is_planned(Id<Category> id) { return id <= category::proficiencies; }

/// What one character's choices would lack with other PCP. Each category pays only for its own choices.
class Needs {
 public:
  Needs(const Rulebook& rules, Choices choices) : choices_(std::move(choices)), build_(rules, choices_) {}
  Needs(const Needs&) = delete;
  Needs& operator=(const Needs&) = delete;

  /// How far `pcp` fall short of the category's choices, in its own points. 0 when they pay.
  Amount shortfall(Id<Category> category, Amount pcp);

  /// How far `pcp` in Boons & Banes fall short even with all the banes that are still to be had.
  Amount beyond_banes(Amount pcp);

  /// With the PCP last asked about in each category. Its budgets are still those of the choices as they came.
  const Build& build() const { return build_; }

  /// The fewest PCP, up to `most`, that pay; where none do, the fewest that come closest. Every number is
  /// tried, since more PCP can lower the cap on banes.
  Amount fewest(Id<Category> category, Amount most);

 private:
  Choices choices_;
  Build build_;
};

struct Plan {
  /// The fewest for each category.
  std::vector<Amount> pcp;
  /// The lowest that allows them, or the one that the house rules fix.
  Id<PowerLevel> power_level;
};

/// Ignores the PCP and power level that the character has now. Refuses, saying what it is, where there is
/// something that no power level pays for. With `only`, no other power level is considered.
Result<Plan> plan(const Rulebook& rules, const Choices& choices, std::optional<Id<PowerLevel>> only = {});

/// The choices with the plan's PCP and power level.
Choices planned(const Rulebook& rules, Choices choices, const Plan& plan);

}  // namespace muster::swords
