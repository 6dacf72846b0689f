#pragma once

#include "swords/combat/roll.hpp"
#include "swords/sheet/sheet.hpp"

namespace muster::swords {

struct SkillTest {
  std::string_view name;
  Amount level = 0;
  /// One for each attribute that it can go with.
  std::vector<Roll> rolls;
};

/// The dice of each attribute, and of the derived values that are tested.
std::vector<Roll> attribute_tests(const Sheet& sheet);
/// The skills that the character can try, by name.
std::vector<SkillTest> skill_tests(const Sheet& sheet);

}  // namespace muster::swords
