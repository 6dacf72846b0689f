#pragma once

#include <set>

#include "swords/sections/build.hpp"

// Rows that the rules do not allow. A character who holds one adds up as if it were allowed, so that the ban
// is the only error and a history that once had it still replays. Where a table keeps only the name of a
// banned row, the choice is an Unknown, and its own section reports it.
namespace muster::swords {

using Rows = std::set<const Named*>;

struct BannedChoice {
  const Named* row = nullptr;
  std::string_view section;
  std::string field;
};

std::vector<BannedChoice> banned_choices(const Build& build);

void check_bans(const Build& build, Report& report);

}  // namespace muster::swords
