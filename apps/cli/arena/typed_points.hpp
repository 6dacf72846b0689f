#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::cli {

struct TypedPoints {
  std::string attribute;
  /// With its sign, and not yet checked.
  std::string number;
  /// Whether "=" stood between them.
  bool assigned = false;
};

/// Splits "str=55,end=60", "str>=55" or "Strength +5 luck -2". Empty unless all of the text has that form.
std::vector<TypedPoints> parse_points(std::string_view text);

}  // namespace muster::cli
