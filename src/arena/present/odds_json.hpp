#pragma once

#include <functional>

#include "arena/odds.hpp"

namespace muster::arena {

/// "the original dice (the real game's)", so that nobody takes odds for those of the other game.
std::string_view dice_text(Dice dice);

/// What `odds` gives for the dice that are named, with `dice`. Where none are, it is for the default ones,
/// and `by_dice` has it for both.
Json odds_by_dice(const Rulebook& rules, std::optional<Dice> named, const std::function<Json(Dice)>& odds);

/// `probability`, `fraction` and `text`.
Json chance_json(const Chance& chance);

/// The same, with `expected_rerolls`, which is null where no roll succeeds, and a `summary` in words.
Json target_odds_json(const Chance& chance, Dice dice);
std::string target_odds_text(const Chance& chance, Dice dice);

/// `total`; the chances `beats`, `ties` and `better`; and those in words, as `text` and `better_text`.
Json standing_json(const Standing& standing);
std::string standing_text(const Standing& standing);
std::string better_text(const Standing& standing);

/// `outcomes` as fractions and `probabilities` as numbers, both by total, and the `mean`.
Json distribution_json(const Distribution& distribution);
double mean_of(const Distribution& distribution);

}  // namespace muster::arena
