#pragma once

#include "core/document.hpp"
#include "swords/sheet/sheet.hpp"

// The parts of the character sheet.
namespace muster::swords {

// What a fight needs, in sheet_fight.cpp.
Section attributes_section(const Sheet& sheet);
Section weapons_section(const Sheet& sheet);
Section armour_section(const Sheet& sheet);
Section wounds_section(const Sheet& sheet);
Section tracks_section(const Sheet& sheet);

// What the character knows and is, in sheet_training.cpp.
Section skills_section(const Sheet& sheet);
Section school_section(const Build& build);
Section arts_section(const Sheet& sheet);
Section perks_section(const Build& build, Side side);
Section race_section(const Build& build);

}  // namespace muster::swords
