#include "server/store.hpp"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include <array>

#include "server/limits.hpp"

namespace muster::server {
namespace {

template <class... Values>
SQLite::Statement statement(const SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement prepared(database, sql);
  if constexpr (sizeof...(values) > 0) SQLite::bind(prepared, values...);
  return prepared;
}

/// Runs a query that gives one number.
Amount number_from(SQLite::Statement query) {
  query.executeStep();
  return query.getColumn(0).getInt64();
}

std::vector<StoredAward> awards_of(const SQLite::Database& database, const Seat& seat) {
  SQLite::Statement row = statement(
      database,
      "SELECT number, entry, withdrawn FROM awards WHERE table_id = ? AND seat_number = ? ORDER BY 1",
      seat.table_id, seat.number);
  std::vector<StoredAward> found;
  while (row.executeStep())
    found.push_back(
        {row.getColumn(0).getInt64(), row.getColumn(1).getString(), row.getColumn(2).getInt() != 0});
  return found;
}

/// A row of past_rules stands for every version up to its own, since a new name leaves the rules as they are.
std::string past_rules_of(const SQLite::Database& database, const Seat& seat) {
  if (seat.character.empty()) return {};
  SQLite::Statement row = statement(
      database, "SELECT rules FROM past_rules WHERE table_id = ? AND version >= ? ORDER BY version LIMIT 1",
      seat.table_id, seat.rules_version);
  return row.executeStep() ? row.getColumn(0).getString() : "";
}

std::optional<Seat> seat_from(const SQLite::Database& database, SQLite::Statement row) {
  if (!row.executeStep()) return std::nullopt;
  Seat seat{.table_id = row.getColumn("table_id").getInt64(),
            .number = row.getColumn("number").getInt64(),
            .token_hash = row.getColumn("token_hash").getString(),
            .player = row.getColumn("player").getString(),
            .dice_state = row.getColumn("dice_state").getInt64(),
            .version = row.getColumn("version").getInt64(),
            .status = row.getColumn("status").getString(),
            .note = row.getColumn("note").getString(),
            .character = row.getColumn("character").getString(),
            .revision = row.getColumn("revision").getInt64(),
            .rules_version = row.getColumn("rules_version").getInt64(),
            .baseline = row.getColumn("baseline").getString(),
            .baseline_status = row.getColumn("baseline_status").getString()};
  seat.past_rules = past_rules_of(database, seat);
  seat.awards = awards_of(database, seat);
  return seat;
}

/// A seat by its number. The GM is 0, and all who hold the join link are -1.
Amount sender_number(const Holder& holder) { return holder.role == Role::guest ? -1 : holder.seat_number; }

}  // namespace

std::size_t Seat::bytes() const {
  std::size_t sum = note.size() + character.size() + baseline.size() + past_rules.size();
  for (const StoredAward& award : awards) sum += award.entry.size();
  return sum;
}

std::optional<Holder> Store::holder_of(const std::string& token_hash) const {
  constexpr std::array<std::pair<Role, const char*>, 3> queries{{
      {Role::gm, "SELECT id, 0 FROM tables WHERE gm_hash = ?"},
      {Role::guest, "SELECT id, 0 FROM tables WHERE join_hash = ?"},
      {Role::player, "SELECT table_id, number FROM seats WHERE token_hash = ?"},
  }};
  for (const auto& [role, sql] : queries) {
    SQLite::Statement row = statement(database_, sql, token_hash);
    if (row.executeStep()) return Holder{role, row.getColumn(0).getInt64(), row.getColumn(1).getInt64()};
  }
  return std::nullopt;
}

Amount Store::count_tables() const {
  return number_from(statement(database_, "SELECT count(*) FROM tables"));
}

GameTable Store::table(Amount id) const {
  SQLite::Statement row = statement(database_, "SELECT * FROM tables WHERE id = ?", id);
  row.executeStep();
  return {.id = id,
          .name = row.getColumn("name").getString(),
          .game = row.getColumn("game").getString(),
          .rules = row.getColumn("rules").getString(),
          .version = row.getColumn("version").getInt64(),
          .seats_dealt = row.getColumn("seats_dealt").getInt64(),
          .gm_hash = row.getColumn("gm_hash").getString(),
          .join_hash = row.getColumn("join_hash").getString(),
          .sealed_join_token = row.getColumn("sealed_join_token").getString(),
          .public_id = row.getColumn("public_id").getString(),
          .revision = row.getColumn("revision").getInt64(),
          .awards_given = row.getColumn("awards_given").getInt64(),
          .defaults = row.getColumn("defaults").getString()};
}

void Store::save(GameTable& table) {
  statement(database_, R"sql(
    INSERT INTO tables (id, name, game, rules, version, seats_dealt, gm_hash, join_hash, sealed_join_token,
      public_id, revision, awards_given, defaults)
    VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
    ON CONFLICT (id) DO UPDATE SET
      name = ?2, rules = ?4, version = ?5, seats_dealt = ?6, gm_hash = ?7, join_hash = ?8, sealed_join_token = ?9,
      revision = ?11, awards_given = ?12, defaults = ?13)sql",
            table.id, table.name, table.game, table.rules, table.version, table.seats_dealt, table.gm_hash,
            table.join_hash, table.sealed_join_token, table.public_id, table.revision, table.awards_given,
            table.defaults)
      .exec();
  if (table.id == 0) table.id = database_.getLastInsertRowid();
}

void Store::remove(const GameTable& table) {
  statement(database_, "DELETE FROM tables WHERE id = ?", table.id).exec();
}

Amount Store::count_seats(Amount table_id) const {
  return number_from(statement(database_, "SELECT count(*) FROM seats WHERE table_id = ?", table_id));
}

std::vector<Amount> Store::seats_handed_in(Amount table_id) const {
  SQLite::Statement row = statement(
      database_, "SELECT number FROM seats WHERE table_id = ? AND version > 0 ORDER BY 1", table_id);
  std::vector<Amount> numbers;
  while (row.executeStep()) numbers.push_back(row.getColumn(0).getInt64());
  return numbers;
}

std::size_t Store::largest_seat(Amount table_id) const {
  return static_cast<std::size_t>(number_from(statement(database_, R"sql(
    SELECT max(length(CAST(character AS BLOB)) + length(CAST(baseline AS BLOB))) FROM seats WHERE table_id = ?)sql",
                                                        table_id)));
}

std::optional<Seat> Store::seat_after(Amount table_id, Amount number) const {
  constexpr const char* sql = "SELECT * FROM seats WHERE table_id = ? AND number > ? ORDER BY number LIMIT 1";
  return seat_from(database_, statement(database_, sql, table_id, number));
}

std::optional<Seat> Store::seat(Amount table_id, Amount number) const {
  return seat_from(database_, statement(database_, "SELECT * FROM seats WHERE table_id = ? AND number = ?",
                                        table_id, number));
}

void Store::save(const Seat& seat) {
  statement(database_, R"sql(
    INSERT INTO seats (table_id, number, token_hash, player, dice_state, version, status, note, character,
      revision, rules_version, baseline, baseline_status)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
    ON CONFLICT (table_id, number) DO UPDATE SET version = ?6, status = ?7, note = ?8, character = ?9,
      revision = ?10, rules_version = ?11, baseline = ?12, baseline_status = ?13)sql",
            seat.table_id, seat.number, seat.token_hash, seat.player, seat.dice_state, seat.version,
            seat.status, seat.note, seat.character, seat.revision, seat.rules_version, seat.baseline,
            seat.baseline_status)
      .exec();
}

void Store::remove(const Seat& seat) {
  for (const char* sql : {"DELETE FROM seats WHERE table_id = ? AND number = ?",
                          "DELETE FROM receipts WHERE table_id = ? AND sender = ?"})
    statement(database_, sql, seat.table_id, seat.number).exec();
}

void Store::keep_past_rules(const GameTable& table) {
  statement(database_, "INSERT INTO past_rules VALUES (?, ?, ?)", table.id, table.version, table.rules)
      .exec();
  statement(database_, R"sql(
    DELETE FROM past_rules WHERE table_id = ?1 AND version NOT IN (
      SELECT coalesce((SELECT min(version) FROM past_rules WHERE table_id = ?1 AND version >= rules_version), 0)
      FROM seats WHERE table_id = ?1 AND seats.version > 0))sql",
            table.id)
      .exec();
}

Amount Store::count_awards(Amount table_id, Amount seat_number) const {
  return number_from(statement(database_,
                               "SELECT count(*) FROM awards WHERE table_id = ? AND seat_number = ?", table_id,
                               seat_number));
}

void Store::add_award(Amount table_id, Amount seat_number, const StoredAward& award) {
  statement(database_, "INSERT INTO awards (table_id, seat_number, number, entry) VALUES (?, ?, ?, ?)",
            table_id, seat_number, award.number, award.entry)
      .exec();
}

bool Store::withdraw_award(Amount table_id, Amount number) {
  constexpr const char* sql = "UPDATE awards SET withdrawn = 1 WHERE table_id = ? AND number = ?";
  return statement(database_, sql, table_id, number).exec() > 0;
}

std::optional<Receipt> Store::receipt(const std::string& key_hash) const {
  SQLite::Statement row =
      statement(database_, "SELECT request_hash, sealed_token FROM receipts WHERE key_hash = ?", key_hash);
  if (!row.executeStep()) return std::nullopt;
  return Receipt{row.getColumn(0).getString(), row.getColumn(1).getString()};
}

void Store::save(const std::string& key_hash, const Holder& sender, const Receipt& receipt) {
  statement(database_, R"sql(
    INSERT INTO receipts (key_hash, table_id, sender, request_hash, sealed_token)
    VALUES (?, nullif(?, 0), ?, ?, ?))sql",
            key_hash, sender.table_id, sender_number(sender), receipt.request_hash, receipt.sealed_token)
      .exec();
  statement(database_, R"sql(
    DELETE FROM receipts WHERE id IN (
      SELECT id FROM receipts WHERE table_id IS nullif(?, 0) AND sender = ? ORDER BY id DESC LIMIT -1 OFFSET ?))sql",
            sender.table_id, sender_number(sender), limits::receipts)
      .exec();
}

}  // namespace muster::server
