// A database of each schema must open whole in every later release. Never edit their files.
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

async function restored(t, schema) {
  const from = join(root, `tests/fixtures/schema-${schema}`);
  const data = scratch(t);
  sql(data, `.read "${join(from, "database.sql")}"`);
  const tokens = JSON.parse(readFileSync(join(from, "database-tokens.json"), "utf8"));
  return { server: await startServer(t, { data }), ...tokens };
}

for (const schema of [2, 3]) {
  test(`a schema ${schema} database keeps its play, its awards and what new rules changed`, async (t) => {
    const { server, gm, join: guest, seats } = await restored(t, schema);
    const party = await succeed(server, "showParty", { token: gm });
    const [ann, bo, cai] = party.seats;
    assert.equal(party.join_token, guest);
    assert.deepEqual(
      party.seats.map(({ player, status, note }) => [player, status, note]),
      [
        ["Ann", "approved", "Welcome."],
        ["Bo", "returned", "Not yet."],
        ["Cai", "building", ""],
      ],
    );
    const { fatigue, wounds } = ann.character.condition;
    assert.deepEqual([fatigue, wounds[0].pain, ann.arc], [3, 6, { awarded: 10, noted: 2 }]);
    assert.deepEqual(
      ann.awards.map(({ text, withdrawn, arrived }) => [text, withdrawn, arrived]),
      [
        ["10 arc points: The mill", false, true],
        ["3 sp: The mill", false, true],
        ["50 arc points", true, true],
      ],
    );
    assert.ok(ann.rule_changes.some(({ label }) => label === "Perception"));
    assert.deepEqual([bo.report.budgets.arc.left, bo.awards.at(-1).arrived], [10 - 6 + 4, false]);
    assert.deepEqual(bo.pending, [{ text: "Raised Strength to 6", price: "6 arc points" }]);

    const { seat } = await succeed(server, "showSeat", { token: seats[0] });
    const body = { revision: seat.revision, character: seat.draft ?? seat.character };
    const after = (await succeed(server, "sharePlay", { token: seats[0], body })).seat;
    assert.deepEqual([after.status, after.arc, cai.character], ["approved", ann.arc, undefined]);
    assert.deepEqual(
      [after.unhanded, (after.draft ?? after.character).name],
      schema === 3 ? [true, "Matthias the Lame"] : [undefined, "Matthias Kerr"],
    );
  });
}

test("a schema 4 database keeps its encounters, its fight and its rolls, and gives nothing twice", async (t) => {
  const { server, gm, seats } = await restored(t, 4);
  const party = await succeed(server, "showParty", { token: gm });
  assert.deepEqual(party.encounters, [
    { number: 1, id: "ford", lineage: { desk: 2 }, gone: false },
    { number: 2, id: "mill", lineage: { desk: 2 }, gone: true },
  ]);
  const { fight, rolls } = await succeed(server, "showSeat", { token: seats[1] });
  const foes = [{ name: "Zofia Falk", out: false, dice: 3, pool: 10, pain: 5, bleed: 3 }];
  assert.deepEqual(fight, { id: "ford", round: 2, foes });
  assert.deepEqual(
    [rolls.length, rolls[0].text, rolls[2].text],
    [10, "Bo: Athletics: 3 successes", "Round 2."],
  );
  const deeds = ({ character }) => character.history.map((entry) => entry.do).join(" ");
  assert.deepEqual(party.seats.map(deeds), [
    "gain money award rest wound wound wound heal",
    "money award rest",
  ]);

  const kept = await succeed(server, "showEncounter", { token: gm, number: 1 });
  assert.deepEqual(kept.encounter, read("../release-4/encounter.json"));
  const after = await succeed(server, "keepEncounter", {
    token: gm,
    body: { ...kept, lineage: { desk: 3 } },
  });
  // In the log's last round, Bo strikes with 8 dice and Ann gives up 2.
  assert.deepEqual(
    [after.fight, after.rolls, after.seats.map(deeds)],
    [{ ...fight, spent: { 1: 2, 2: 8 } }, rolls, party.seats.map(deeds)],
  );
});
