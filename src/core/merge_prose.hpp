#pragma once

#include <string>
#include <string_view>

namespace muster {

struct MergedProse {
  std::string text;
  /// Whether both sides rewrote one passage. The text then has each side's version of that paragraph.
  bool clashed = false;
  /// False for a clash in which only ours could stand, as when both together would be too long.
  bool has_both = true;
};

/// Everything that either side typed is in the result, and what either deleted is not.
MergedProse merge_prose(std::string_view base, std::string_view ours, std::string_view theirs);

}  // namespace muster
