#include "server/store.hpp"

#include <algorithm>
#include <array>

#include "core/json_write.hpp"
#include "server/limits.hpp"
#include "server/statements.hpp"

namespace muster::server {
namespace {

party::Standing standing_in(const SQLite::Column& column) {
  const auto found = std::ranges::find(party::standing_names, column.getString());
  return found == party::standing_names.end()
             ? party::Standing::building
             : static_cast<party::Standing>(found - party::standing_names.begin());
}

/// A row of past_rules stands for every version up to its own, since a new name leaves the rules as they are.
std::string past_rules_of(const SQLite::Database& database, const SeatRow& kept) {
  if (kept.seat.character.empty()) return {};
  SQLite::Statement row = statement(database, R"sql(
    SELECT nullif(rules, (SELECT rules FROM tables WHERE id = ?1)) FROM past_rules
    WHERE table_id = ?1 AND version >= ?2 ORDER BY version LIMIT 1)sql",
                                    kept.table_id, kept.seat.rules_version);
  return row.executeStep() ? row.getColumn(0).getString() : "";
}

std::optional<SeatRow> seat_from(const SQLite::Database& database, SQLite::Statement row) {
  if (!row.executeStep()) return std::nullopt;
  SeatRow kept{.table_id = row.getColumn("table_id").getInt64(),
               .token_hash = row.getColumn("token_hash").getString(),
               .seat = {.number = row.getColumn("number").getInt64(),
                        .player = row.getColumn("player").getString(),
                        .dice_state = row.getColumn("dice_state").getInt64(),
                        .character = row.getColumn("character").getString(),
                        .draft = row.getColumn("draft").getString(),
                        .unhanded = row.getColumn("unhanded").getInt() != 0,
                        .revision = row.getColumn("revision").getInt64(),
                        .lineage = lineage_in(row.getColumn("lineage")),
                        .version = row.getColumn("version").getInt64(),
                        .status = standing_in(row.getColumn("status")),
                        .note = row.getColumn("note").getString(),
                        .baseline = row.getColumn("baseline").getString(),
                        .baseline_status = standing_in(row.getColumn("baseline_status")),
                        .rules_version = row.getColumn("rules_version").getInt64()}};
  kept.seat.past_rules = past_rules_of(database, kept);
  kept.seat.awards = Store(database).awards(kept.table_id, kept.seat.number);
  return kept;
}

/// A seat by its number. The GM is 0, and all who hold the join link are -1.
Amount sender_number(const Holder& holder) { return holder.role == Role::guest ? -1 : holder.seat_number; }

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

std::vector<ListedTable> Store::tables() const {
  SQLite::Statement row = statement(database_, R"sql(
    SELECT public_id, name, game, (SELECT count(*) FROM seats WHERE table_id = tables.id), date(opened_at, 'unixepoch'), id
    FROM tables ORDER BY id)sql");
  std::vector<ListedTable> found;
  while (row.executeStep()) {
    found.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(), row.getColumn(2).getString(),
                     row.getColumn(3).getInt64(), row.getColumn(4).getString(), row.getColumn(5).getInt64()});
  }
  return found;
}

GameTable Store::table(Amount id) const {
  SQLite::Statement row = statement(database_, "SELECT * FROM tables WHERE id = ?", id);
  row.executeStep();
  return {.id = id,
          .name = row.getColumn("name").getString(),
          .game = row.getColumn("game").getString(),
          .terms = {.rules = row.getColumn("rules").getString(),
                    .defaults = row.getColumn("defaults").getString(),
                    .version = row.getColumn("version").getInt64()},
          .seats_dealt = row.getColumn("seats_dealt").getInt64(),
          .gm_hash = row.getColumn("gm_hash").getString(),
          .join_hash = row.getColumn("join_hash").getString(),
          .sealed_join_token = row.getColumn("sealed_join_token").getString(),
          .public_id = row.getColumn("public_id").getString(),
          .revision = row.getColumn("revision").getInt64(),
          .awards_given = row.getColumn("awards_given").getInt64()};
}

void Store::save(GameTable& table) {
  statement(database_, R"sql(
    INSERT INTO tables (id, name, game, rules, version, seats_dealt, gm_hash, join_hash, sealed_join_token,
      public_id, revision, awards_given, defaults)
    VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
    ON CONFLICT (id) DO UPDATE SET
      name = ?2, rules = ?4, version = ?5, seats_dealt = ?6, gm_hash = ?7, join_hash = ?8, sealed_join_token = ?9,
      revision = ?11, awards_given = ?12, defaults = ?13)sql",
            table.id, table.name, table.game, table.terms.rules, table.terms.version, table.seats_dealt,
            table.gm_hash, table.join_hash, table.sealed_join_token, table.public_id, table.revision,
            table.awards_given, table.terms.defaults)
      .exec();
  if (table.id == 0) table.id = database_.getLastInsertRowid();
}

void Store::remove(const GameTable& table) {
  statement(database_, "DELETE FROM tables WHERE id = ?", table.id).exec();
}

Amount Store::count_seats(Amount table_id) const {
  return number_from(statement(database_, "SELECT count(*) FROM seats WHERE table_id = ?", table_id));
}

std::vector<Amount> Store::seats(Amount table_id) const {
  return numbers_from(
      statement(database_, "SELECT number FROM seats WHERE table_id = ? ORDER BY 1", table_id));
}

std::vector<std::pair<Amount, std::string>> Store::players(Amount table_id) const {
  SQLite::Statement row =
      statement(database_, "SELECT number, player FROM seats WHERE table_id = ?", table_id);
  std::vector<std::pair<Amount, std::string>> found;
  while (row.executeStep()) found.emplace_back(row.getColumn(0).getInt64(), row.getColumn(1).getString());
  return found;
}

std::vector<Amount> Store::seats_handed_in(Amount table_id) const {
  return numbers_from(statement(
      database_, "SELECT number FROM seats WHERE table_id = ? AND version > 0 ORDER BY 1", table_id));
}

std::size_t Store::largest_seat(Amount table_id) const {
  return static_cast<std::size_t>(number_from(statement(database_, R"sql(
    SELECT max(length(CAST(character AS BLOB)) + length(CAST(draft AS BLOB)) + length(CAST(baseline AS BLOB)))
    FROM seats WHERE table_id = ?)sql",
                                                        table_id)));
}

std::optional<SeatRow> Store::seat_after(Amount table_id, Amount number) const {
  constexpr const char* sql = "SELECT * FROM seats WHERE table_id = ? AND number > ? ORDER BY number LIMIT 1";
  return seat_from(database_, statement(database_, sql, table_id, number));
}

std::optional<SeatRow> Store::seat(Amount table_id, Amount number) const {
  return seat_from(database_, statement(database_, "SELECT * FROM seats WHERE table_id = ? AND number = ?",
                                        table_id, number));
}

void Store::save(const SeatRow& row) {
  const party::Seat& seat = row.seat;
  statement(database_, R"sql(
    INSERT INTO seats (table_id, number, token_hash, player, dice_state, version, status, note, character,
      revision, rules_version, baseline, baseline_status, draft, unhanded, lineage)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
    ON CONFLICT (table_id, number) DO UPDATE SET token_hash = ?3, version = ?6, status = ?7, note = ?8,
      character = ?9, revision = ?10, rules_version = ?11, baseline = ?12, baseline_status = ?13, draft = ?14,
      unhanded = ?15, lineage = ?16)sql",
            row.table_id, seat.number, row.token_hash, seat.player, seat.dice_state, seat.version,
            std::string(name_of(seat.status)), seat.note, seat.character, seat.revision, seat.rules_version,
            seat.baseline, std::string(name_of(seat.baseline_status)), seat.draft, int{seat.unhanded},
            to_line(party::lineage_json(seat.lineage)))
      .exec();
}

void Store::remove(const SeatRow& row) {
  for (const char* sql : {"DELETE FROM seats WHERE table_id = ? AND number = ?",
                          "DELETE FROM receipts WHERE table_id = ? AND sender = ?"})
    statement(database_, sql, row.table_id, row.seat.number).exec();
}

void Store::keep_past_rules(const GameTable& table) {
  statement(database_, "INSERT INTO past_rules VALUES (?, ?, ?)", table.id, table.terms.version,
            table.terms.rules)
      .exec();
  statement(database_, R"sql(
    DELETE FROM past_rules WHERE table_id = ?1 AND version NOT IN (
      SELECT coalesce((SELECT min(version) FROM past_rules WHERE table_id = ?1 AND version >= rules_version), 0)
      FROM seats WHERE table_id = ?1 AND seats.version > 0))sql",
            table.id)
      .exec();
}

std::vector<Award> Store::awards(Amount table_id, Amount seat_number) const {
  SQLite::Statement row = statement(database_, R"sql(
    SELECT id, entry, withdrawn, arrived, number FROM awards WHERE table_id = ? AND seat_number = ?
    ORDER BY number)sql",
                                    table_id, seat_number);
  std::vector<Award> found;
  while (row.executeStep()) {
    found.push_back({row.getColumn(0).getString(), party::kept_json(row.getColumn(1).getString()),
                     row.getColumn(2).getInt() != 0, row.getColumn(3).getInt() != 0,
                     row.getColumn(4).getInt64()});
  }
  return found;
}

Amount Store::award_number(Amount table_id, const std::string& id) const {
  return number_from(
      statement(database_, "SELECT max(number) FROM awards WHERE table_id = ? AND id = ?", table_id, id));
}

void Store::save_awards(Amount table_id, Amount seat_number, std::span<const Award> before,
                        std::span<const Award> after) {
  for (std::size_t at = 0; at < after.size(); ++at) {
    const Award& award = after[at];
    if (at < before.size() && before[at] == award) continue;
    statement(database_, R"sql(
      INSERT OR REPLACE INTO awards (table_id, seat_number, number, id, entry, withdrawn, arrived)
      VALUES (?, ?, ?, ?, ?, ?, ?))sql",
              table_id, seat_number, award.number, award.id, to_line(award.entry), int{award.withdrawn},
              int{award.arrived})
        .exec();
  }
  if (after.size() <= before.size()) return;
  statement(database_, R"sql(
    DELETE FROM awards WHERE rowid IN (
      SELECT rowid FROM awards WHERE table_id = ? AND seat_number = ? AND withdrawn
      ORDER BY number DESC LIMIT -1 OFFSET ?))sql",
            table_id, seat_number, limits::withdrawn_awards)
      .exec();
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
