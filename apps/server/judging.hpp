#pragma once

#include "api/engine.hpp"
#include "server/store.hpp"

// A table's rules applied to its seats. Nothing derived is stored, so a change of rules cannot leave a stale
// report behind.
namespace muster::server {

/// The state of Arena's generator for a new seat, or 0 in a game without dice.
Amount deal_dice(const GameTable& table);

struct Judged {
  std::unique_ptr<Character> character;
  Report report;
};

/// A file under the table's rules and the seat's dice, whatever it says of its own.
Result<Judged> judge(const Engine& engine, const GameTable& table, const Seat& seat, const Json& file);

Json table_json(const GameTable& table);

/// With its character, judged anew.
Json seat_json(const Engine& engine, const GameTable& table, const Seat& seat);

}  // namespace muster::server
