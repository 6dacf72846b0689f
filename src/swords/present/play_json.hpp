#pragma once

#include "swords/combat/dice.hpp"
#include "swords/combat/landing.hpp"
#include "swords/play/play.hpp"

// Play as JSON, for the app and `muster play --json`. door/play.ts has the shapes.
namespace muster::swords {

Json gear_json(const Play& play);
Json tests_json(const Play& play);
Json manoeuvres_json(const Play& play);
Json advances_json(const Play& play);
Json journal_json(const Play& play, std::size_t count);

/// The armour where a wound would be, and the figures known for it.
Json hit_json(const Play& play, const Wound& wound);

Json thrown_json(const DiceTest& test, const std::vector<Amount>& rolled);
Json landing_json(const Landing& landing);

}  // namespace muster::swords
