#pragma once

#include "swords/combat/aim.hpp"

// A blow in words and as JSON, for advice, fights and the command line alike.
namespace muster::swords {

/// "41%". What is possible is never 0%, and what is unsure never 100%.
std::string percent_text(double chance);
/// "4.3%", for gains that whole percentages would hide.
std::string fine_percent_text(double chance);

/// "Rapier, thrust to the head".
std::string attack_text(const Aimed& blow);
/// "6 dice at TN 6 against a parry with Spear, 5 dice at TN 8".
std::string dice_text(const Aimed& blow);
/// "3 piercing with AP 1".
std::string damage_text(const Strike& strike);

/// "Left thigh".
std::string landing_text(const Aimed& blow, const Struck& struck);
/// "5 − 2 + 4 − 3 armour − 4 Toughness: no wound".
std::string sum_text(const Aimed& blow, const Struck& struck);
/// "a miss", "no wound" or "a level 2 wound".
std::string outcome_text(const Struck& struck);

/// What the odds rest on that is Muster's assumption, as these options have it.
std::vector<std::string> assumptions_of(const Options& options);

/// `hit`, `wound` and `levels`, with what was chosen and what is not counted.
Json blow_json(const Aimed& blow);
Json struck_json(const Aimed& blow, const Struck& struck);

}  // namespace muster::swords
