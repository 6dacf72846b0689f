#pragma once

#include "swords/workshop/draft.hpp"

// Changes to a set of house rules as a whole.
namespace muster::swords {

/// House rules after a change, with whatever else it did, in sentences.
struct Reworked {
  HouseRules rules;
  std::vector<std::string> notes;
};

/// Applies a merge patch to all but the tables. What they say of a pack's rows goes with the pack.
Result<Reworked> with_settings(Library& library, const HouseRules& rules, const Json& settings);

/// Both sets at once. Where they disagree the second holds, and the notes say so.
Result<Reworked> merged(Library& library, const HouseRules& first, const HouseRules& second);

/// A player's own items in a character file, bought or gained in play.
std::vector<Json> own_items_in(const Json& character);

/// The rules with such an item in their catalogue, where it then counts as listed.
Result<HouseRules> with_adopted(Library& library, const HouseRules& rules, const Json& item);

}  // namespace muster::swords
