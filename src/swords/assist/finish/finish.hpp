#pragma once

#include "swords/assist/finish/spending.hpp"

namespace muster::swords {

/// Any text is a seed. `number` picks one of its results, without making those before it.
Random seeded(std::string_view seed, Amount number = 0);

/// The role that the choices so far look most like, or one without tastes where the rules have none.
const Role& likeliest_role(const Build& build, Random& random);

/// One of the races that so many PCP in Race reach, by how common they are. Empty when they reach none.
std::optional<Id<Race>> draw_race(const Tables& tables, Amount pcp, Random& random);

/// Gives the character this race, with the attributes that its modifiers call for.
void take_race(Draft& draft, Id<Race> race);

/// Every step of spending, on a character that has its race.
void spend_all(Spending& spending, Amount flaws);

/// Spends what is left to suit the role. Every choice stays, and a legal character stays legal.
Choices finish(const Rulebook& rules, const Choices& choices, const Role& role, Random& random);

}  // namespace muster::swords
