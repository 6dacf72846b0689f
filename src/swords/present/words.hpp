#pragma once

#include "swords/sections/arts.hpp"

// The game's things as short text, for the sheet, the lists and the app.
namespace muster::swords {

inline std::string number_text(Amount number) { return std::to_string(number); }
inline std::string number_text(std::optional<Amount> number) { return number ? number_text(*number) : ""; }

/// A wound's stun or pain, which may be "total".
std::string harm_text(Amount harm);

/// From thousandths.
double weight_number(Amount weight);
std::string weight_text(std::optional<Amount> weight);

/// "7 (+1c)": the target number, then the damage and its type.
std::string attack_text(const std::optional<Attack>& attack);
/// "7 (1)": the target number, then the guard.
std::string defence_text(const Grip& grip);
/// "8/7/6".
std::string armour_text(const ArmourValues& values);

/// The qualities, the lesser numbers and the note.
std::string item_notes(const Item& item);

std::string modifiers_text(const Tables& tables, const Modifiers& modifiers);
std::string grant_text(const Tables& tables, const Grant& grant);
std::string requirements_text(const Tables& tables, const Talent& talent);

/// What a talent does. Once the player has named what it asks for, that stands in place of the request.
std::string talent_effect(const Talent& talent, std::string_view choice);

/// "Kindling 3, Lustre 4, Fire Pool 7".
std::string practice_text(const Practice& practice);

template <class Row, class Ids>
std::vector<std::string> names_of(const Table<Row>& table, const Ids& ids) {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const Id<Row> id : ids) names.push_back(table[id].name);
  return names;
}

}  // namespace muster::swords
