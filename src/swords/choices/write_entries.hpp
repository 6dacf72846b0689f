#pragma once

#include "swords/choices/choices.hpp"

// The parts of a character file, as they are saved.
namespace muster::swords {

/// Adds the entries of that map whose keys name nothing.
Json with_strays(Json object, std::string_view map, const Choices& choices);

Json story_json(const Story& story, std::span<const std::string_view> keys);
Json perks_json(const std::vector<PerkEntry>& entries, const Table<Perk>& table);
Json packet_json(const PacketCopy& copy, const Tables& tables);
Json asset_json(const Asset& asset, const Tables& tables);
Json possession_json(const Possession& possession, const Tables& tables);

/// Leaves out a 0 that is also the default, so that a file names no more of the house rules than it uses.
template <class Row, class Minimum>
Json numbers_json(const std::vector<Amount>& numbers, const Table<Row>& table, Minimum minimum) {
  Json object = Json::object();
  for (const Row& row : table) {
    const Amount number = numbers[table.id_of(row).index];
    if (number > 0 || std::invoke(minimum, row) > 0) object.add(row.id, number);
  }
  return object;
}

template <class Row>
Json learned_json(const std::vector<Learned<Row>>& list, const Table<Row>& table) {
  return json_list(list, [&](const Learned<Row>& learned) {
    const Json id = learned.id ? table[*learned.id].id : learned.text;
    return learned.choice.empty() ? id : Json().add("id", id).add("choice", learned.choice);
  });
}

}  // namespace muster::swords
