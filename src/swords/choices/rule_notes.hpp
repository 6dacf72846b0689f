#pragma once

#include "swords/choices/choices.hpp"

// The file's `rule_notes`: an object with the player's own words for each rule that the tables only name.
namespace muster::swords {

/// Leaves out the blank ones.
std::vector<RuleNote> read_rule_notes(const Reader& notes);

/// Null when there are none.
Json rule_notes_json(const std::vector<RuleNote>& notes);

}  // namespace muster::swords
