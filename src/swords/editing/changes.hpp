#pragma once

#include "swords/sections/build.hpp"

// What setting a field does to the choices, allowed or not. `choices` starts as a copy of the build's.
namespace muster::swords {

/// `value` is the rank, or the count where the perk is priced each.
void set_perk(Choices& choices, const Build& build, const Perk& perk, Amount value);

/// New copies have no picks yet, and the last ones go first.
void set_packet_copies(Choices& choices, Id<Packet> packet, Amount copies);

/// `level` counts what packets give.
void set_skill_level(Choices& choices, const Build& build, const SkillName& name, Amount level);

/// Sets how many assets of one size are bought with money, or how many are paid for with wealth points.
void set_assets(Choices& choices, Id<AssetSize> size, bool bought, Amount count);

void set_item_quantity(Choices& choices, Id<Item> item, Amount quantity);

/// Without a school, its level, bonus and proficiencies go too.
void set_school(Choices& choices, const Tables& tables, std::optional<Id<School>> school);

}  // namespace muster::swords
