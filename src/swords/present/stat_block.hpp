#pragma once

#include "core/document.hpp"
#include "swords/sections/build.hpp"

namespace muster::swords {

/// What a GM needs of a character at the table, in a few lines.
struct StatBlock {
  std::string name;
  /// "Human soldier · Freeman".
  std::string summary;
  std::vector<Fact> facts;
};

StatBlock stat_block(const Build& build, std::string_view role);

}  // namespace muster::swords
