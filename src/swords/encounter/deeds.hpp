#pragma once

#include "swords/encounter/fight.hpp"

// What a GM does in a fight. Each gives the event for it, which `recorded` then adds to the encounter.
namespace muster::swords::encounter {

/// The wound that a blow has made, still without its figures.
Wound wound_from(const Aimed& blow, const Struck& struck);

/// `harm` is needed where it wounds.
Result<Event> blow_event(const Combatant& attacker, const Combatant& target, const Aimed& blow,
                         const Struck& struck, std::optional<Harm> harm, std::optional<Amount> distance);

/// Refills the pools. Its text reminds of who bleeds or was stunned.
Event round_event(const Fight& fight);

/// Takes dice off a pool for this round, or below 0 gives them back.
Event dice_event(const Combatant& who, Amount dice);

Event wound_event(const Combatant& target, const Wound& wound);
Result<Event> healing_event(const Combatant& target, std::string_view wound);

Event end_event();

/// `id` is for an event that has none. What it gives to members goes into their journals.
Encounter recorded(Encounter encounter, Event event, std::string id);

/// Marks an event as undone, and takes back what it gave to members.
Result<Encounter> taken_back(Encounter encounter, std::string_view event);

}  // namespace muster::swords::encounter
