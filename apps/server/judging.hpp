#pragma once

#include "api/engine.hpp"
#include "core/party/bench.hpp"
#include "server/presence.hpp"
#include "server/store.hpp"

// The engine's table, and its answers as text.
namespace muster::server {

/// An engine serves one thread.
const Engine& this_threads_engine();

party::Bench bench_of(const Engine& engine, const GameTable& table);

/// A seat as JSON. Only its player gets the draft.
std::string seat_for_gm(const party::Bench& bench, const party::Seat& seat, const Contact& contact);
std::string seat_for_player(const party::Bench& bench, const party::Seat& seat);

/// The table as JSON.
std::string table_text(const GameTable& table);

/// An object's text without its closing brace, ready for the value of one more member. Stored files go into
/// answers this way, as they are: parsed, one can take twenty times the room.
std::string open_for(const Json& object, std::string_view key);

}  // namespace muster::server
