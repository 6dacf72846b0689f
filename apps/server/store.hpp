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
  std::string public_id;
  /// Counts every write to the table or its seats.
  Amount revision = 0;
  Amount awards_given = 0;
  /// Keys for a character file that lacks them: what earlier rules settled, and the present ones do not.
  std::string defaults = "{}";
};

struct StoredAward {
  Amount number = 0;
  std::string entry;
  bool withdrawn = false;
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
  /// The file as it was handed in, with what has happened in play since. Empty before that.
  std::string character;
  /// Counts the changes to `character`, whether they need a verdict or not.
  Amount revision = 0;
  /// The table's version at the last verdict, or at the first hand-in.
  Amount rules_version = 0;
  /// The file that a new version is compared with: the last approved, or failing that the last returned.
  std::string baseline;
  std::string baseline_status;

  // Loaded with the seat, and not saved with it.
  /// The rules at `rules_version`, if the table has other ones now.
  std::string past_rules;
  std::vector<StoredAward> awards;

  std::size_t bytes() const;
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
  GameTable table(Amount id) const;
  /// Adds a table whose id is 0, and gives it one.
  void save(GameTable& table);
  void remove(const GameTable& table);

  Amount count_seats(Amount table_id) const;
  /// The numbers of the seats that have a character.
  std::vector<Amount> seats_handed_in(Amount table_id) const;
  /// The most that one seat's files come to.
  std::size_t largest_seat(Amount table_id) const;
  std::optional<Seat> seat_after(Amount table_id, Amount number) const;
  std::optional<Seat> seat(Amount table_id, Amount number) const;
  void save(const Seat& seat);
  void remove(const Seat& seat);

  /// Keeps the rules that a table is about to give up, for as long as a seat was last judged under them.
  void keep_past_rules(const GameTable& table);

  Amount count_awards(Amount table_id, Amount seat_number) const;
  void add_award(Amount table_id, Amount seat_number, const StoredAward& award);
  /// False when there is no such award.
  bool withdraw_award(Amount table_id, Amount number);

  std::optional<Receipt> receipt(const std::string& key_hash) const;
  /// Keeps only the latest of each sender's, so that nobody's writes can push out another's.
  void save(const std::string& key_hash, const Holder& sender, const Receipt& receipt);

 private:
  const SQLite::Database& database_;
};

}  // namespace muster::server
