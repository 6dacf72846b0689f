#pragma once

#include "swords/sections/inventory.hpp"

// Where a thing comes from, so that a GM can tell the book's from what somebody made up.
namespace muster::swords {

inline constexpr std::string_view players_own = "player's own";

/// "house rule", "Everyday gear pack", or nothing for the book's. `table` is its key in the rules.
std::string origin_of(const Tables& tables, std::string_view table, const Named& row);
/// Also "player's own", and "player's price" where the catalogue has none.
std::string origin_of(const Tables& tables, const Possession& possession);

/// "Halberd [house rule]".
std::string marked(std::string_view name, std::string_view origin);
inline std::string marked(const Tables& tables, std::string_view table, const Named& row) {
  return marked(row.name, origin_of(tables, table, row));
}
inline std::string marked(const Tables& tables, const Possession& possession) {
  return marked(figures_of(tables, possession).name, origin_of(tables, possession));
}
std::string marked(const Tables& tables, const Learned<Talent>& talent);
std::string marked(const Tables& tables, const Learned<Manoeuvre>& manoeuvre);

/// {name, from} for each thing of the character's that is not as the book has it.
Json origins_json(const Build& build);

}  // namespace muster::swords
