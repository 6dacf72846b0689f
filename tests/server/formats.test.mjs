// A database of schema 1 must open whole in every later release. Never edit its files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { handIn, succeed } from "../support/api.mjs";
import { root, scratch } from "../support/muster.mjs";
import { sql, startServer } from "../support/server.mjs";

const folder = join(root, "tests/fixtures/format-1");
const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

test("a schema 1 database keeps its links, rules, characters, verdicts and dice", async (t) => {
  const data = scratch(t);
  sql(data, `.read "${join(folder, "database.sql")}"`);
  const server = await startServer(t, { data });
  const { swords, arena } = read("database-tokens.json");
  const character = read("swords.json");

  const party = await succeed(server, "showParty", { token: swords.gm });
  assert.equal(party.join_token, swords.join);
  assert.equal(party.table.name, "The Salt Road");
  assert.deepEqual(party.table.rules, { ...character.rules, power_level: "high", game: "swords" });
  assert.deepEqual(
    party.seats.map(({ player, status, note, report }) => [player, status, note, report?.valid]),
    [
      ["First", "approved", "Welcome, Brünhild.", true],
      ["Second", "building", "", undefined],
    ],
  );
  assert.deepEqual(party.seats[0].character, character);
  assert.ok(party.table.id);
  const [renamed] = (
    await handIn(server, swords.seats[0], party.seats[0].version, { ...character, name: "Gudrun" })
  ).body.seat.since.changes;
  assert.match(renamed.text, /Gudrun/);
  assert.equal((await handIn(server, swords.seats[1], 0, character)).status, 200);

  const { table, seat } = await succeed(server, "showSeat", { token: arena.seats[0] });
  assert.equal(table.rules.max_rerolls, 2);
  assert.deepEqual([seat.state, seat.status, seat.report.valid], [arena.state, "waiting", true]);
  await succeed(server, "takeSeat", { token: arena.join, body: { player: "Fourth" } });
});
