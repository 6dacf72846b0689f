#pragma once

#include "swords/sections/build.hpp"

// What a player loses between two versions of a character, under the same rules.
namespace muster::swords {

/// What a race is counted as, and a step down in class or wealth, a school, or a PCP of an added category.
inline constexpr Amount race_worth = 20;
inline constexpr Amount step_worth = 3;
/// What all of a character's gear counts as by its value, on top of a point for each thing that goes.
inline constexpr Amount gear_worth = 5;

/// The loss in points, choice by choice, so that a gain in one hides no loss in another. Moving PCP is free.
Amount points_given_up(const Build& before, const Build& after);

/// Copies to the notes whatever the player wrote in the earlier versions that `after` no longer has.
void keep_written_words(const Tables& tables, std::initializer_list<const Choices*> earlier, Choices& after);

/// Adds a line to the notes of the biography. What has no room there goes on in notes of its own.
void set_aside(Choices& choices, const std::vector<std::string>& words);

/// Whether the player wrote anything in the entry, which then stays in the file even when none are left.
bool has_own_words(const Possession& possession);

}  // namespace muster::swords
