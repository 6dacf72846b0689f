#pragma once

#include "swords/rulebook/casting.hpp"
#include "swords/sections/build.hpp"

// What is legal and silly all the same, by the tables `needs` and `clashes`. The assistant adds none of it.
namespace muster::swords {

/// Nobody is made slower than this by a bane or a load, or left slower for want of attributes.
inline constexpr Amount least_mobility = 3;
/// Below this, after race, an attribute is an infirmity.
inline constexpr Amount least_attribute = 2;

/// Whether a bane that the character has makes this absurd. For a bane, also whether it would make something
/// absurd that the character has.
bool is_absurd(const Build& build, const Perk& perk);
bool is_absurd(const Build& build, const SkillName& skill);
bool is_absurd(const Build& build, Id<Proficiency> proficiency);
bool is_absurd(const Build& build, Id<Talent> talent);

/// Whether a bane has cost the character the use of an arm.
bool is_one_handed(const Build& build);

/// The groups of supplies that a weapon needs, such as its locks and its shot: its own before those of its
/// proficiencies, so that a gun gets what it can fire.
std::vector<const std::vector<Id<Item>>*> supplies_for(const Tables& tables, const Item& weapon);

bool owns_one_of(const Choices& choices, const std::vector<Id<Item>>& items);

}  // namespace muster::swords
