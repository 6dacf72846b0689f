#pragma once

#include "swords/assist/finish/npc.hpp"

// A group of NPCs of several kinds, such as five bandits and their leader.
namespace muster::swords {

/// So many NPCs of one kind.
struct GroupLine {
  Amount count = 1;
  NpcRequest request;
};

/// Reads "5 brigands low" or "dwarf captain": a number, a role, a power level and a race, each at most once
/// and in any order. What is not named is as in `usual`.
Result<GroupLine> read_group_line(const Tables& tables, std::string_view text, GroupLine usual);

}  // namespace muster::swords
