#pragma once

#include "core/document.hpp"
#include "swords/play/standing.hpp"

// The parts of the character sheet.
namespace muster::swords {

/// The character as it is now, with what several sections need worked out once.
struct Portrayal {
  explicit Portrayal(const Play& played)
      : play(played), build(play.now()), effects(build), armour(build), standing(standing_of(play)) {}

  const Play& play;
  const Build& build;
  const Effects effects;
  const Armour armour;
  const Standing standing;
};

// What a fight needs, in sheet_fight.cpp.
Section attributes_section(const Portrayal& who);
Section weapons_section(const Portrayal& who);
Section armour_section(const Portrayal& who);
Section wounds_section(const Portrayal& who);
Section tracks_section(const Portrayal& who);

// What the character knows and is, in sheet_training.cpp.
Section skills_section(const Portrayal& who);
Section school_section(const Build& build);
Section arts_section(const Portrayal& who);
Section perks_section(const Build& build, Side side);
Section race_section(const Build& build);

}  // namespace muster::swords
