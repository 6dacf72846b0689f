#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"

namespace muster::server {

struct GameTable {
  Amount id = 0;
  std::string name;
  std::string game;
  /// A house-rules file.
  std::string rules;
  /// Counts the changes to the name and the rules.
  Amount version = 1;
  /// Removed seats included, so that no number is used twice.
  Amount seats_dealt = 0;
  std::string gm_hash;
  std::string join_hash;
  /// Under the GM's token, so that the GM can be shown the join link again.
  std::string sealed_join_token;
};

struct Seat {
  Amount table_id = 0;
  Amount number = 0;
  std::string token_hash;
  std::string player;
  /// The dealt state of Arena's generator, or 0 in another game.
  Amount dice_state = 0;
  /// Counts the hand-ins.
  Amount version = 0;
  /// "building" before the first hand-in, "waiting" after each, then "approved" or "returned".
  std::string status = "building";
  std::string note;
  /// The file as it was handed in, or empty.
  std::string character;
};

enum class Role { anyone, gm, guest, player };

/// Whose token this is. A guest holds the join link, and has no seat yet.
struct Holder {
  Role role = Role::anyone;
  Amount table_id = 0;
  Amount seat_number = 0;
};

/// The tables and seats in the database. Each call may throw SQLite::Exception.
class Store {
 public:
  explicit Store(const SQLite::Database& database) : database_(database) {}

  std::optional<Holder> holder_of(const std::string& token_hash) const;

  Amount count_tables() const;
  GameTable table(Amount id) const;
  /// Adds a table whose id is 0, and gives it one.
  void save(GameTable& table);
  void remove(const GameTable& table);

  Amount count_seats(Amount table_id) const;
  std::vector<Seat> seats(Amount table_id) const;
  std::optional<Seat> seat(Amount table_id, Amount number) const;
  void save(const Seat& seat);
  void remove(const Seat& seat);

 private:
  const SQLite::Database& database_;
};

}  // namespace muster::server
