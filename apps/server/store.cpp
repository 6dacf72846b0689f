#include "server/store.hpp"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include <array>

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

Seat seat_in(const SQLite::Statement& row) {
  return {.table_id = row.getColumn("table_id").getInt64(),
          .number = row.getColumn("number").getInt64(),
          .token_hash = row.getColumn("token_hash").getString(),
          .player = row.getColumn("player").getString(),
          .dice_state = row.getColumn("dice_state").getInt64(),
          .version = row.getColumn("version").getInt64(),
          .status = row.getColumn("status").getString(),
          .note = row.getColumn("note").getString(),
          .character = row.getColumn("character").getString()};
}

}  // namespace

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
          .sealed_join_token = row.getColumn("sealed_join_token").getString()};
}

void Store::save(GameTable& table) {
  statement(database_, R"sql(
    INSERT INTO tables (id, name, game, rules, version, seats_dealt, gm_hash, join_hash, sealed_join_token)
    VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
    ON CONFLICT (id) DO UPDATE SET
      name = ?2, rules = ?4, version = ?5, seats_dealt = ?6, gm_hash = ?7, join_hash = ?8, sealed_join_token = ?9)sql",
            table.id, table.name, table.game, table.rules, table.version, table.seats_dealt, table.gm_hash,
            table.join_hash, table.sealed_join_token)
      .exec();
  if (table.id == 0) table.id = database_.getLastInsertRowid();
}

void Store::remove(const GameTable& table) {
  statement(database_, "DELETE FROM tables WHERE id = ?", table.id).exec();
}

Amount Store::count_seats(Amount table_id) const {
  return number_from(statement(database_, "SELECT count(*) FROM seats WHERE table_id = ?", table_id));
}

std::vector<Seat> Store::seats(Amount table_id) const {
  SQLite::Statement row =
      statement(database_, "SELECT * FROM seats WHERE table_id = ? ORDER BY number", table_id);
  std::vector<Seat> found;
  while (row.executeStep()) found.push_back(seat_in(row));
  return found;
}

std::optional<Seat> Store::seat(Amount table_id, Amount number) const {
  SQLite::Statement row =
      statement(database_, "SELECT * FROM seats WHERE table_id = ? AND number = ?", table_id, number);
  return row.executeStep() ? std::optional(seat_in(row)) : std::nullopt;
}

void Store::save(const Seat& seat) {
  statement(database_, R"sql(
    INSERT INTO seats (table_id, number, token_hash, player, dice_state, version, status, note, character)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
    ON CONFLICT (table_id, number) DO UPDATE SET version = ?6, status = ?7, note = ?8, character = ?9)sql",
            seat.table_id, seat.number, seat.token_hash, seat.player, seat.dice_state, seat.version,
            seat.status, seat.note, seat.character)
      .exec();
}

void Store::remove(const Seat& seat) {
  statement(database_, "DELETE FROM seats WHERE table_id = ? AND number = ?", seat.table_id, seat.number)
      .exec();
}

}  // namespace muster::server
