#pragma once

#include "swords/encounter/fight.hpp"

// The shapes are in door/fight.ts.
namespace muster::swords::encounter {

Json fight_json(const Fight& fight);

/// A blow with all that the GM can choose instead.
Json proposal_json(const Aimed& blow, std::optional<Amount> distance);

/// With the figures known for it, and its row for the book if `harm` has been typed.
Json pending_wound_json(const Combatant& target, Wound wound, std::optional<Harm> harm);

Json spoils_json(const Fight& fight);

/// For each foe, how it stands against each of the party.
Json matchups_json(const Fight& fight);

}  // namespace muster::swords::encounter
