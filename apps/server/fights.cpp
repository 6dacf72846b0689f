#include "server/fights.hpp"

#include "core/json_write.hpp"
#include "server/judging.hpp"
#include "server/limits.hpp"
#include "server/statements.hpp"

namespace muster::server {

Json Fights::encounters(Amount table_id) const {
  SQLite::Statement row = statement(
      database_, "SELECT number, id, lineage, gone FROM encounters WHERE table_id = ? ORDER BY number",
      table_id);
  Json list = Json::array();
  while (row.executeStep()) {
    list.push(Json()
                  .add("number", row.getColumn(0).getInt64())
                  .add("id", row.getColumn(1).getString())
                  .add("lineage", party::kept_json(row.getColumn(2).getString()))
                  .add("gone", row.getColumn(3).getInt() != 0));
  }
  return list;
}

std::optional<std::string> Fights::encounter_text(Amount table_id, Amount number) const {
  SQLite::Statement row = statement(
      database_, "SELECT id, lineage, file FROM encounters WHERE table_id = ? AND number = ? AND NOT gone",
      table_id, number);
  if (!row.executeStep()) return std::nullopt;
  const Json head = Json()
                        .add("id", row.getColumn(0).getString())
                        .add("lineage", party::kept_json(row.getColumn(1).getString()));
  return open_for(head, "encounter") + row.getColumn(2).getString() + "}\n";
}

party::Lineage Fights::lineage_of(Amount table_id, const std::string& id) const {
  SQLite::Statement row =
      statement(database_, "SELECT lineage FROM encounters WHERE table_id = ? AND id = ?", table_id, id);
  return row.executeStep() ? lineage_in(row.getColumn(0)) : party::Lineage();
}

bool Fights::has_room_for(Amount table_id, const KeptEncounter& encounter) const {
  SQLite::Statement others = statement(
      database_,
      "SELECT count(*), sum(length(CAST(file AS BLOB))) FROM encounters WHERE table_id = ? AND id != ?",
      table_id, encounter.id);
  others.executeStep();
  return others.getColumn(0).getInt64() < limits::encounters &&
         others.getColumn(1).getInt64() + std::ssize(encounter.file) <= limits::encounter_bytes;
}

void Fights::save(Amount table_id, const KeptEncounter& encounter, const party::Scene& scene) {
  statement(database_, R"sql(
    INSERT INTO encounters VALUES (?1, (SELECT count(*) + 1 FROM encounters WHERE table_id = ?1), ?2, ?3, ?4 = '', ?4)
    ON CONFLICT (table_id, id) DO UPDATE SET lineage = ?3, gone = ?4 = '', file = ?4)sql",
            table_id, encounter.id, to_line(party::lineage_json(encounter.lineage)), encounter.file)
      .exec();
  const std::string shown = scene.shown.is_null() ? "" : to_line(Json(scene.shown).add("id", encounter.id));
  // A fight that was left unfinished does not take the players' screens back by a mere edit.
  statement(database_, R"sql(
    UPDATE tables SET scene = ?2 WHERE id = ?1 AND (nullif(scene, '') ->> 'id' = ?3 OR ?2 != '' AND (scene = ''
      OR ?4 != '' AND NOT EXISTS (SELECT 1 FROM rolls WHERE table_id = ?1 AND encounter = ?3 AND id = ?4))))sql",
            table_id, shown, encounter.id, scene.rolls.empty() ? std::string() : scene.rolls.back().id)
      .exec();

  // All its lines are kept: an old one that was left out would come back as new once a later one is undone.
  statement(
      database_,
      "DELETE FROM rolls WHERE table_id = ? AND encounter = ? AND id NOT IN (SELECT value FROM json_each(?))",
      table_id, encounter.id,
      to_line(json_list(scene.rolls, [](const party::Scene::Roll& roll) { return roll.id; })))
      .exec();
  keep_rolls(table_id, encounter.id, scene.rolls);
}

void Fights::add_roll(Amount table_id, const party::Scene::Roll& roll) {
  keep_rolls(table_id, "", {&roll, 1});
  // An encounter's lines stay, since a later version of it would otherwise bring them back as new.
  statement(database_, R"sql(
    DELETE FROM rolls WHERE number IN (
      SELECT number FROM rolls WHERE table_id = ? AND encounter = '' ORDER BY number DESC LIMIT -1 OFFSET ?))sql",
            table_id, limits::rolls)
      .exec();
}

void Fights::keep_rolls(Amount table_id, const std::string& encounter,
                        std::span<const party::Scene::Roll> rolls) {
  SQLite::Statement keep = statement(database_, R"sql(
    INSERT INTO rolls (table_id, encounter, id, text) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT DO UPDATE SET text = ?4 WHERE text != ?4)sql");
  for (const auto& [id, text] : rolls) {
    SQLite::bind(keep, table_id, encounter, id, text);
    keep.exec();
    keep.reset();
  }
}

Json Fights::shown(Amount table_id) const {
  SQLite::Statement scene = statement(database_, "SELECT scene FROM tables WHERE id = ?", table_id);
  scene.executeStep();
  SQLite::Statement row =
      statement(database_, "SELECT id, text FROM rolls WHERE table_id = ? ORDER BY number DESC LIMIT ?",
                table_id, limits::rolls);
  Json rolls = Json::array();
  while (row.executeStep())
    rolls.push(Json().add("id", row.getColumn(0).getString()).add("text", row.getColumn(1).getString()));
  const std::string fight = scene.getColumn(0).getString();
  return Json::object()
      .add_if_any("fight", fight.empty() ? Json() : party::kept_json(fight))
      .add_if_any("rolls", std::move(rolls));
}

}  // namespace muster::server
