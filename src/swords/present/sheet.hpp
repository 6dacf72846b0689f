#pragma once

#include "core/document.hpp"
#include "core/long_parts.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {

class Play;

Json sheet_json(const Build& build, LongParts& parts);
Document sheet_document(const Play& play);

/// The skills that have a level, by name.
std::vector<SkillLevel> trained_skills(const Build& build);

struct ListedAsset {
  std::string name;
  /// "Minor", or the boon that gives it.
  std::string kind;
  Amount wealth_points = 0;
};

/// What is not liquidated, and each Estate.
std::vector<ListedAsset> listed_assets(const Build& build);

}  // namespace muster::swords
