#pragma once

#include "arena/build.hpp"

// Reading a character out of SAVEENGN.nn, and putting one in.
namespace muster::arena {

inline constexpr std::string_view untried_text =
    "Nobody is known to have tried this in the real game. It follows published descriptions of the saves.";

/// Whether the bytes are meant as a save, whole or not. No text is: a save has zero bytes in plenty.
bool looks_like_save(std::string_view bytes);

/// The character, with recorded values.
Result<Choices> read_save(std::string_view bytes, const Rulebook& rules);

/// What shows that a character read from a save has been played, as "is level 3". Empty for a new one.
std::string sign_of_play(const Recorded& recorded);

/// Refuses, with the reason, a character that cannot go into a save.
Result<void> check_playable(const Build& build);

/// The number that the game has for the class's starting weapon.
int starting_weapon_number(const Build& build);

/// A copy of a save that read_save accepts, with a playable character in place of its own.
std::string write_save(std::string_view bytes, const Build& build, int weapon_base_price);

}  // namespace muster::arena
