#pragma once

#include "arena/rulebook.hpp"

namespace muster::arena {

/// The most that the game lets a player type.
inline constexpr std::size_t game_name_characters = 18;

/// The lists of NAMECHNK.DAT. They are the game's own text, so they come only from a player's copy.
using NameFragments = std::vector<std::vector<std::string>>;

/// The eight races draw from this many lists.
inline constexpr std::size_t name_lists = 47;

/// Refuses, with the reason, a name that a save cannot hold.
Result<void> check_game_name(std::string_view name);

/// The game's own way of naming people. Needs name_lists lists, none of them empty.
std::string draw_name(const NameFragments& fragments, const Race& race, Gender gender, Generator& generator);

/// A name that the game can hold. Without fragments, or where they make none, it is one of Muster's own.
std::string suggest_name(const NameFragments& fragments, const Race& race, Gender gender,
                         Generator& generator);

}  // namespace muster::arena
