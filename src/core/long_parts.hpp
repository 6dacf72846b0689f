#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace muster {

/// Which long parts of a sheet or its details to work out, by names such as "sheet.armour". They are half of
/// the answer to an edit, and each is on one screen or two.
class LongParts {
 public:
  /// All of them.
  LongParts() = default;
  explicit LongParts(std::span<const std::string> wanted) : wanted_(wanted), wants_all_(false) {}

  /// What `work_out` gives, or null where the part is not wanted.
  Json part(std::string_view name, auto work_out) {
    met_.emplace_back(name);
    return wants_all_ || std::ranges::count(wanted_, name) > 0 ? work_out() : Json();
  }

  /// The names of those that the answer has a place for.
  const std::vector<std::string>& met() const { return met_; }

 private:
  std::span<const std::string> wanted_;
  bool wants_all_ = true;
  std::vector<std::string> met_;
};

}  // namespace muster
