#pragma once

#include "api/engine.hpp"
#include "core/referee.hpp"
#include "server/store.hpp"

// A table's rules applied to its seats, by the engine. Nothing derived is stored, so a change of rules cannot
// leave a stale report behind.
namespace muster::server {

/// An engine serves one thread.
const Engine& this_threads_engine();

/// What was stored had passed the limits, but writing it out again can lengthen it.
Json stored_json(const std::string& text);

std::unique_ptr<Referee> referee_of(const Engine& engine, const GameTable& table);

/// Judges the seats of one table, which it borrows.
class Bench {
 public:
  Bench(const Engine& engine, const GameTable& table);

  /// A file under the table's rules and the seat's dice, whatever it says of its own.
  Result<Judged> judge(const Seat& seat, Json file) const;
  /// On the seat's character, even if new rules have made it unreadable.
  Report report_on(const Seat& seat) const;
  /// The seat's character, with all of `current` that needs no approval.
  Result<Json> with_play(const Seat& seat, Json current) const;

  /// The seat as JSON, with its character judged anew.
  std::string seat_text(const Seat& seat) const;

 private:
  Result<Judged> judge_under(const Json& rules, const Seat& seat, Json file) const;
  Report unreadable_report(const Seat& seat, const Failure& failure) const;
  Json changes_since(const Json& rules, const std::string& file, const Seat& seat, const Ledger& now) const;
  Json awards_json(const Seat& seat) const;

  const Engine& engine_;
  const GameTable& table_;
  std::unique_ptr<Referee> referee_;
  Json rules_;
  Json defaults_;
};

/// The table as JSON.
std::string table_text(const GameTable& table);

/// An object's text without its closing brace, ready for the value of one more member. Stored files go into
/// answers this way, as they are: parsed, one can take twenty times the room.
std::string open_for(const Json& object, std::string_view key);

}  // namespace muster::server
