#pragma once

#include "swords/sections/armour.hpp"

namespace muster::swords {

/// The places that have the same armour.
struct ArmourLine {
  /// "head, neck, right arm".
  std::string places;
  ArmourValues values{};
  /// "thrust 4/3/3; missiles 6p".
  std::string exceptions;
  /// Those on the first of the places.
  std::vector<std::string> pieces;
};

enum class ArmourDetail {
  /// Every attack that meets other values, and places stay apart where their pieces differ.
  full,
  /// Only thrusts.
  brief
};

/// From head to foot. The bare places come last, on a line without pieces.
std::vector<ArmourLine> armour_lines(const Armour& armour, ArmourDetail detail);

}  // namespace muster::swords
