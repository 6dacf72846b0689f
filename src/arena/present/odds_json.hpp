#pragma once

#include "arena/odds.hpp"

namespace muster::arena {

/// `probability`, `fraction` and `text`.
Json chance_json(const Chance& chance);

/// The same, with `expected_rerolls`, which is null where no roll succeeds, and a `summary` in words.
Json target_odds_json(const Chance& chance);
std::string target_odds_text(const Chance& chance);

/// `total`; the chances `beats`, `ties` and `better`; and those in words, as `text` and `better_text`.
Json standing_json(const Standing& standing);
std::string standing_text(const Standing& standing);
std::string better_text(const Standing& standing);

/// `outcomes` as fractions and `probabilities` as numbers, both by total, and the `mean`.
Json distribution_json(const Distribution& distribution);
double mean_of(const Distribution& distribution);

}  // namespace muster::arena
