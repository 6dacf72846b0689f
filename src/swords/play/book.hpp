#pragma once

#include "swords/play/play.hpp"

// What a player has typed from their book, as rows of house rules, so that it has to be typed only once.
namespace muster::swords {

/// The id of the row for such a wound.
std::string book_id(const Tables& tables, const Wound& wound);
/// The same for the price of an advance. Empty for a kind that house rules cannot price.
std::string book_id(const Tables& tables, const Target& target, Amount level);

Json wound_row(const Tables& tables, const Wound& wound);

/// The tables `wounds`, `arc_prices` and `qualities`, and `notes` on anything else.
Json book_of(const Play& play);

}  // namespace muster::swords
