#pragma once

#include "swords/play/standing.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {

/// One instance of a boon or bane.
struct ListedPerk {
  const Perk* perk = nullptr;
  Amount rank = 1;
  std::string_view detail;
};

/// A stack of things that is not used up.
struct ListedThing : PossessionFigures {
  const Possession* possession = nullptr;
  const Stack* stack = nullptr;
};

struct ListedProficiency {
  const Proficiency* proficiency = nullptr;
  Amount levels = 0;
};

struct ListedAsset {
  std::string name;
  /// "Minor", or the boon that gives it.
  std::string kind;
  Amount wealth_points = 0;
};

/// The character as it is now, with every figure worked out once. The page, the JSON, a spreadsheet's row and
/// a comparison all print this. It borrows from the play.
struct Sheet {
  explicit Sheet(const Play& played);

  const Play& play;
  const Build& build;
  const Effects effects;
  const Armour armour;
  const Standing standing;

  const std::vector<SkillLevel> skills;
  const std::vector<ListedPerk> boons;
  const std::vector<ListedPerk> banes;
  /// Empty without a school.
  const std::vector<ListedProficiency> proficiencies;
  const std::vector<Practice> arts;
  const std::vector<ListedThing> things;
  const std::vector<ListedAsset> assets;
};

/// The skills that have a level, by name.
std::vector<SkillLevel> trained_skills(const Build& build);

/// What is not liquidated, and each Estate.
std::vector<ListedAsset> listed_assets(const Build& build);

template <class Row>
std::vector<std::string> learned_names(const std::vector<Learned<Row>>& list, const Table<Row>& table) {
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const Learned<Row>& learned : list)
    names.push_back(learned.id ? table[*learned.id].name : learned.text);
  return names;
}

}  // namespace muster::swords
