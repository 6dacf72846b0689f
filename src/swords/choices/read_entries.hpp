#pragma once

#include "core/text.hpp"
#include "swords/choices/choices.hpp"

// The parts of a character file. An entry of a list may be an object, or just the id as text.
namespace muster::swords {

PerkEntry read_perk_entry(Reader& entry, const Table<Perk>& table, Side side);
PacketCopy read_packet_copy(Reader& entry, const Tables& tables);
Asset read_asset(Reader& entry, const Tables& tables);
Possession read_possession(Reader& entry, const Tables& tables);

void read_bought_skills(Choices& choices, const Reader& object, const Tables& tables);
Story read_story(Reader object, std::span<const std::string_view> keys);

/// Reads {"id": number} over the defaults in `numbers`.
template <class Row>
void read_numbers(std::vector<Amount>& numbers, const Table<Row>& table, const Reader& object,
                  std::string_view map, Choices& choices) {
  std::vector<bool> seen(table.size());
  for (const auto& [key, value] : object.members()) {
    Ref<Row> row = table.refer(key, object.findings());
    // None of a banned row is nothing to hold against the character.
    if (row.unknown && !row.unknown->banned.empty() && value.json() == Json(0)) continue;
    if (row.unknown) choices.strays.push_back({map, std::move(*row.unknown), value.json()});
    if (!row) continue;
    const std::size_t index = (*row).index;
    if (seen[index]) value.fail("is given twice.");
    seen[index] = true;
    numbers[index] = value.quantity(numbers[index]);
  }
}

/// Without a table, every entry is the player's own words.
template <class Row>
std::vector<Learned<Row>> read_learned(const Reader& list, const Table<Row>* table) {
  std::vector<Learned<Row>> learned;
  for (Reader& entry : list.elements()) {
    const bool has_choice = entry.is_object();
    const std::string text = (has_choice ? entry["id"].required() : entry).name();
    const std::string choice = has_choice ? entry["choice"].name() : "";
    if (has_choice) entry.unknown_members();
    if (const auto id = table ? table->find_held(text) : std::nullopt)
      learned.push_back({.id = id, .choice = choice});
    else if (!trim(text).empty())
      learned.push_back({.text = text, .choice = choice});
  }
  return learned;
}

}  // namespace muster::swords
