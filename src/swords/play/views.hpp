#pragma once

#include "swords/play/play.hpp"

// What the play screen and `muster play` show beyond the sheet. docs/door.md has the shapes.
namespace muster::swords {

/// Each stack with where it can go and the rolls that it gives, and the load.
Json gear_json(const Play& play);

/// The dice of each attribute and skill.
Json tests_json(const Play& play);

/// Every manoeuvre, with what the character has to do it with.
Json manoeuvres_json(const Play& play);

/// What arc points could buy next, by group.
Json advances_json(const Play& play);

/// The last `count` lines, latest first, and back to the first entry that breaks a rule. Shots that were
/// spent one by one on a day are one line.
Json journal_json(const Play& play, std::size_t count);

/// The armour where a wound would be, and the figures known for it.
Json hit_json(const Play& play, const Wound& wound);

}  // namespace muster::swords
