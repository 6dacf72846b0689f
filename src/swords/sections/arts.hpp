#pragma once

#include "swords/sections/section.hpp"
#include "swords/sections/stats.hpp"

// The spec's magic category, and any other that house rules add: its points buy levels in arts.
namespace muster::swords {

/// What a level costs the character in all, after what their race is born with.
Amount art_cost(const Build& build, const Art& art, Amount level);

/// The points of one added category, and what its arts take of them.
Budget art_budget(const Build& build, Id<Category> category);

/// One for each category that has arts.
std::vector<Budget> art_budgets(const Build& build);

/// An art that the character has, with the figures that follow from it.
struct Practice {
  const Art* art = nullptr;
  Amount level = 0;
  Amount value = 0;

  Amount pool() const { return value + level; }
};

std::vector<Practice> practices(const Build& build, const Stats& stats);

NumberField art_field(const Build& build, const Art& art);

void check_arts(const Build& build, Report& report);
void add_art_fields(const Build& build, Fields& fields);

}  // namespace muster::swords
