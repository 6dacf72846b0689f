#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <string>
#include <vector>

#include "core/party/seat.hpp"

namespace muster::server {

struct GameTable {
  Amount id = 0;
  std::string name;
  std::string game;
  party::Terms terms;
  /// Removed seats included, so that no number is used twice.
  Amount seats_dealt = 0;
  std::string gm_hash;
  std::string join_hash;
  /// Under the GM's token, so that the GM can be shown the join link again.
  std::string sealed_join_token;
  std::string public_id;
  /// Counts every write to the table or its seats.
  Amount revision = 0;
  Amount awards_given = 0;
};

/// What the host of a server may know of a table.
struct ListedTable {
  std::string public_id;
  std::string name;
  std::string game;
  Amount seats = 0;
  std::string opened;
  Amount id = 0;
};

/// A row of `seats`. Its `past_rules` and `awards` are loaded with it, and not saved with it.
struct SeatRow {
  Amount table_id = 0;
  std::string token_hash;
  party::Seat seat;
};

/// That a write was made, so that sending it again does nothing more.
struct Receipt {
  std::string request_hash;
  /// The token that the write gave out, if any, under the sender's key.
  std::string sealed_token;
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
  std::vector<ListedTable> tables() const;
  GameTable table(Amount id) const;
  /// Adds a table whose id is 0, and gives it one.
  void save(GameTable& table);
  void remove(const GameTable& table);

  Amount count_seats(Amount table_id) const;
  /// Their numbers, in order.
  std::vector<Amount> seats(Amount table_id) const;
  std::vector<std::pair<Amount, std::string>> players(Amount table_id) const;
  std::vector<Amount> seats_handed_in(Amount table_id) const;
  /// The most that one seat's files come to.
  std::size_t largest_seat(Amount table_id) const;
  std::optional<SeatRow> seat_after(Amount table_id, Amount number) const;
  std::optional<SeatRow> seat(Amount table_id, Amount number) const;
  void save(const SeatRow& row);
  void remove(const SeatRow& row);

  /// Keeps the rules that a table is about to give up, for as long as a seat was last judged under them.
  void keep_past_rules(const GameTable& table);

  std::vector<Award> awards(Amount table_id, Amount seat_number) const;
  /// The number of the award with this id, at whichever seat, or 0.
  Amount award_number(Amount table_id, const std::string& id) const;
  /// Writes what differs. `after` has the awards of `before` in their places, and new ones at its end.
  void save_awards(Amount table_id, Amount seat_number, std::span<const Award> before,
                   std::span<const Award> after);

  std::optional<Receipt> receipt(const std::string& key_hash) const;
  /// Keeps only the latest of each sender's, so that nobody's writes can push out another's.
  void save(const std::string& key_hash, const Holder& sender, const Receipt& receipt);

 private:
  const SQLite::Database& database_;
};

}  // namespace muster::server
