#pragma once

#include "core/party/seat.hpp"

namespace muster::party {

/// A file, and the character that a table's rules make of it.
struct Opened {
  Json file;
  std::unique_ptr<Character> character;
};

/// One table's rules, applied to files. Nothing derived is kept, so new rules leave no stale report behind.
class Bench {
 public:
  Bench(Game& game, Json rules, Json defaults);
  Bench(Game& game, const Terms& terms);

  Referee& referee() const { return *referee_; }

  /// The same party under other rules. It keeps what these settle and those leave open.
  Bench under(Json rules) const;
  /// The same party under rules that it had before.
  Bench formerly(Json rules) const { return {game_, std::move(rules), defaults_}; }
  const Json& defaults() const { return defaults_; }

  /// The file as it is kept at this table: with the table's rules in it, and without the keys that they
  /// settle, so that it follows a change.
  Json seated(Json file) const;
  /// The same for a new character, which gets the dice that were dealt to its seat.
  Json newly_seated(Json file, Amount dealt) const;

  Result<Opened> open(Json file) const;
  /// With each award in it once, as it was given. New ones wait while the file has no room for them.
  Result<Opened> open_with_awards(Json file, const Seat& seat) const;
  /// In place of the report on a seat's character that new rules cannot read.
  Report unreadable_report(const Seat& seat, const Failure& failure) const;

  /// What differs between the creations of two files.
  Result<Differences> creation_changes(Json before, Json after) const;
  /// `creation` with the play of `played`.
  Json with_play(Json creation, const Json& played) const;

  /// What these rules make of a character, without the line that only says that the rules differ.
  static Differences effects(const Character& before, const Character& after);

 private:
  Game& game_;
  std::unique_ptr<Referee> referee_;
  Json rules_;
  Json defaults_;
};

}  // namespace muster::party
