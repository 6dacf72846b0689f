#pragma once

#include <chrono>
#include <cstddef>

#include "core/limits.hpp"

// What the server takes from its clients. docs/reference/server.md states each of these.
namespace muster::limits {

inline constexpr std::size_t body_bytes = file_bytes;
inline constexpr std::size_t header_bytes = std::size_t{16} << 10;
/// All the bodies that are arriving, being answered or being sent, together.
inline constexpr std::size_t held_bytes = std::size_t{64} << 20;
/// Work on more input than this waits its turn behind other such work.
inline constexpr std::size_t light_bytes = std::size_t{64} << 10;
inline constexpr std::size_t connections = 2'000;

/// From a request's first byte to its last.
inline constexpr std::chrono::seconds request_time{20};
inline constexpr std::chrono::seconds response_time{60};
inline constexpr std::chrono::seconds idle_time{120};
/// How long to wait for another program to let go of the database.
inline constexpr std::chrono::milliseconds lock_time{2'000};

inline constexpr Amount tables = 1'000;
inline constexpr Amount new_tables_an_hour = 60;
inline constexpr Amount seats = 24;
/// At one table. One that was deleted counts only towards the second.
inline constexpr Amount encounter_bytes = Amount{16} << 20;
inline constexpr Amount encounters = 2'000;
/// The latest lines of a table's log.
inline constexpr Amount rolls = 40;
/// How many of the awards that were taken back a seat remembers, for a device that still has one.
inline constexpr Amount withdrawn_awards = 1'000;
/// A player whose page has not asked for this long is out of touch.
inline constexpr std::chrono::seconds quiet_time{20};
/// How many of its latest writes a link can safely send again.
inline constexpr Amount receipts = 100;

}  // namespace muster::limits
