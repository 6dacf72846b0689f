import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { call, handIn, openTable, refused, sampleBodies, succeed } from "../../support/api.mjs";
import { cut, handOut, soldier, startFight } from "../../support/fight.mjs";
import { sql, startServer } from "../../support/server.mjs";

/** Ann and Bo have each handed in the soldier. */
async function atTheFord(t) {
  const server = await startServer(t);
  const players = ["Ann", "Bo"];
  const table = await openTable(server, { players, rules: soldier.rules });
  for (const token of table.seats) assert.equal((await handIn(server, token, 0, soldier)).status, 200);
  return {
    ...table,
    server,
    fight: startFight(players),
    put: (body) => call(server, "keepEncounter", { token: table.gm, body }),
    place: (at = 0) => succeed(server, "showSeat", { token: table.seats[at] }),
  };
}

const texts = ({ rolls = [] }) => rolls.map(({ text }) => text);
const deeds = ({ character }) => (character.history ?? []).map((entry) => entry.do);

describe("a table's encounters", () => {
  test("come back as they were kept, and a write that has not seen the latest is refused", async (t) => {
    const { server, gm, fight, put } = await atTheFord(t);
    const show = (number) => call(server, "showEncounter", { token: gm, number });
    const first = fight.next();
    const renamed = (lineage) => ({ ...first, lineage, encounter: { ...first.encounter, name: "Other" } });
    await put(first);
    assert.deepEqual((await show(1)).body, first);
    await refused(put(renamed({ phone: 1 })), 409, "stale");
    assert.deepEqual((await show(1)).body, first);
    await put(renamed({ desk: 1, phone: 1 }));
    assert.equal((await show(1)).body.encounter.name, "Other");

    await refused(put({ id: "ford", lineage: { desk: 2 }, gone: true }), 409, "stale");
    const lineage = { desk: 2, phone: 1 };
    const { encounters } = (await put({ id: "ford", lineage, gone: true })).body;
    assert.deepEqual(encounters, [{ number: 1, id: "ford", lineage, gone: true }]);
    await refused(show(1), 404, "not_found");
    await refused(put(first), 409, "stale");
  });

  test("are refused where they cannot be read, or would make a character unreadable", async (t) => {
    const { server, gm, fight, put, place } = await atTheFord(t);
    const body = fight.next();
    const gifts = [{ to: fight.keys[0], entry: { do: "wound" } }];
    for (const fault of [{ format: 99 }, { lines: 3 }, { log: [{ id: "a", do: "deed", text: "", gifts }] }])
      await refused(put({ ...body, encounter: { ...body.encounter, ...fault } }), 400, "unreadable");
    await refused(put({ ...body, encounter: undefined }), 400, "unreadable");
    assert.equal((await succeed(server, "showParty", { token: gm })).encounters, undefined);
    assert.deepEqual(deeds((await place()).seat), []);

    const arena = await openTable(server, { game: "arena", rules: {} });
    const answer = call(server, "keepEncounter", { token: arena.gm, body });
    assert.match((await refused(answer, 400, "unreadable")).error, /has no encounters/);
  });

  test("come to 16 MiB at most, and deleting one makes room", async (t) => {
    const { server, put } = await atTheFord(t);
    sql(server.data, `INSERT INTO encounters VALUES (1, 1, 'vast', '{}', 0, hex(zeroblob(${8 << 20})))`);
    await refused(put(sampleBodies.keepEncounter), 409, "too_many_encounters");
    await put({ id: "vast", lineage: { desk: 1 }, gone: true });
    assert.equal((await put(sampleBodies.keepEncounter)).status, 200);
  });

  test("are 2,000 at most, each of which can still be changed", async (t) => {
    const { server, put } = await atTheFord(t);
    sql(
      server.data,
      "INSERT INTO encounters SELECT 1, value, value, '{}', 0, '{}' FROM generate_series(1, 1999)",
    );
    const body = sampleBodies.keepEncounter;
    assert.equal((await put(body)).status, 200);
    await refused(put({ ...body, id: "another" }), 409, "too_many_encounters");
    assert.equal((await put({ ...body, lineage: { desk: 3 } })).status, 200);
  });
});

describe("a fight at a table", () => {
  test("gives a wound and an item once, through retries, a restart and a take-back", async (t) => {
    const table = await atTheFord(t);
    const { gm, seats, fight } = table;
    let { server } = table;
    const seat = async (at = 0) => (await succeed(server, "showSeat", { token: seats[at] })).seat;
    const collect = async () => {
      const { revision, character } = await seat();
      return (await succeed(server, "sharePlay", { token: seats[0], body: { revision, character } })).seat;
    };
    const verdict = { version: 1, table_version: 1, status: "approved" };
    await succeed(server, "giveVerdict", { token: gm, number: 1, body: verdict });

    const wounding = fight.act({ do: "wound", target: fight.keys[0], wound: cut });
    fight.change({ do: "mark", member: fight.foes[0].id, out: true });
    fight.act(handOut(fight.view("spoils").things[0], fight.keys[0]));
    const request = { token: gm, body: fight.next(), headers: { "Idempotency-Key": randomUUID() } };
    for (const again of [request, request, { ...request, headers: {} }])
      await succeed(server, "keepEncounter", again);
    const waiting = await seat();
    assert.deepEqual(deeds(waiting), ["wound", "gain"]);
    assert.deepEqual(
      waiting.awards.map(({ id, arrived }) => [id.startsWith("fight-"), arrived]),
      Array(2).fill([true, false]),
    );
    const collected = await collect();
    assert.deepEqual([collected.status, collected.pending], ["approved", undefined]);

    await server.stop("SIGKILL");
    server = await startServer(t, { data: server.data });
    await succeed(server, "keepEncounter", request);
    await fight.keep(server, gm);
    assert.deepEqual(await seat(), collected);
    assert.deepEqual(
      collected.awards.map(({ arrived }) => arrived),
      [true, true],
    );

    const before = fight.next().encounter;
    fight.act({ do: "take_back", event: wounding.event });
    await fight.keep(server, gm);
    assert.deepEqual(deeds(await collect()), ["gain"]);
    // A device that never heard of the take-back does not wound her again.
    await succeed(server, "keepEncounter", { token: gm, body: { ...fight.next(), encounter: before } });
    assert.deepEqual([deeds(await seat()), deeds(await seat(1))], [["gain"], []]);
  });

  test("gives nothing to another player who has the seat's number", async (t) => {
    const { server, gm, place } = await atTheFord(t);
    const fight = startFight(["Cai"]);
    fight.act({ do: "wound", target: fight.keys[0], wound: cut });
    await fight.keep(server, gm);
    assert.deepEqual(deeds((await place()).seat), []);
  });

  test("is shown while it goes on, whatever is done to an unfinished one", async (t) => {
    const { server, gm, fight: left, place } = await atTheFord(t);
    const present = startFight(["Ann", "Bo"], "mill");
    for (const fight of [left, present, present]) {
      fight.act({ do: "round" });
      await fight.keep(server, gm);
    }
    left.change({ do: "settle", name: "The old ford" });
    await left.keep(server, gm);
    const next = startFight(["Ann", "Bo"], "inn");
    for (const fight of [present, next]) {
      fight.act({ do: "dice", target: fight.keys[1], dice: fight === present ? 2 : 5 });
      await fight.keep(server, gm);
    }
    const { round, spent } = (await place()).fight;
    assert.deepEqual([round, spent], [3, { 2: 2 }]);
    left.act({ do: "wound", target: left.keys[0], wound: cut });
    await left.keep(server, gm);
    assert.equal((await place()).fight.round, 2);
  });

  test("tells a seat of a foe only what the GM shows", async (t) => {
    const { server, gm, join, seats, fight, place } = await atTheFord(t);
    const [foe, ...unmet] = fight.foes;
    const strike = (attacker, target) =>
      fight.act({
        ...{ do: "blow", attacker, target, seed: "a", damage: 77, successes: 3, defence_successes: 1 },
        harm: { stun: 0, pain: attacker === foe.id ? 1 : 913, bleed: attacker === foe.id ? 1 : 827 },
      }).done;
    await fight.keep(server, gm);
    assert.equal((await place()).fight, undefined);
    const sums = [strike(foe.id, fight.keys[0]), strike(fight.keys[1], foe.id)];
    assert.match(fight.act({ do: "round" }).done, /bleeds 827/);
    for (const sum of sums) assert.match(sum, /\b77\b.*Toughness/);
    await fight.keep(server, gm);

    const token = seats[0];
    const answers = [
      await place(0),
      await place(1),
      await succeed(server, "takeSeat", { token: join, body: { player: "Cai" } }),
      await succeed(server, "tellRoll", { token, body: sampleBodies.tellRoll }),
      await succeed(server, "sharePlay", { token, body: { revision: 1, character: soldier } }),
      (await handIn(server, token, 1, soldier, 2)).body,
    ];
    for (const answer of answers) {
      assert.deepEqual(answer.fight.foes, [{ name: foe.character.name, out: false }]);
      assert.doesNotMatch(texts(answer).join(), /Toughness|armour|\b77\b/);
      assert.equal(texts(answer).filter((text) => text.includes("3 against 1")).length, 2);
    }
    const invitation = await succeed(server, "showInvitation", { token: join });
    assert.deepEqual(Object.keys(invitation), ["table"]);
    const all = JSON.stringify(answers);
    assert.doesNotMatch(all, /[ :](913|827)[ ,.}]/);
    for (const secret of [foe.id, ...unmet.map(({ character }) => character.name)])
      assert.ok(!all.includes(secret), secret);

    fight.change({ do: "mark", member: foe.id, shown: true });
    await fight.keep(server, gm);
    const shown = await place();
    assert.deepEqual([shown.fight.round, shown.fight.foes[0].pain, shown.fight.foes[0].bleed], [2, 913, 827]);
    assert.deepEqual(texts(shown).slice(-2), sums.reverse());

    fight.change({ do: "remove", member: foe.id });
    fight.act({ do: "end" });
    await fight.keep(server, gm);
    const after = await place();
    assert.equal(after.fight, undefined);
    assert.doesNotMatch(texts(after).join(), /Toughness/);
  });

  test("stays on while the GM prepares another, and goes when it is deleted", async (t) => {
    const { server, gm, fight, put, place } = await atTheFord(t);
    fight.act({ do: "round" });
    await fight.keep(server, gm);
    await startFight([], "mill").keep(server, gm);
    assert.equal((await place()).fight.id, "ford");
    await put({ id: "ford", lineage: { desk: 2 }, gone: true });
    const { fight: shown, rolls } = await place();
    assert.deepEqual([shown, rolls], [undefined, undefined]);
  });
});

describe("the log of rolls", () => {
  test("shows everyone the latest 40, and a poll learns of a new one", async (t) => {
    const { server, gm, seats, fight, place } = await atTheFord(t);
    const tell = (text) => call(server, "tellRoll", { token: seats[0], body: { text } });
    const etag = (await call(server, "showSeat", { token: seats[1] })).headers.get("ETag");
    const poll = () => call(server, "showSeat", { token: seats[1], headers: { "If-None-Match": etag } });
    assert.equal((await poll()).status, 304);
    await tell("A miss");
    fight.act({ do: "round" });
    await fight.keep(server, gm);
    await tell("A miss");
    const party = await fight.keep(server, gm);
    for (const answer of [party, (await poll()).body])
      assert.deepEqual(texts(answer), ["Ann: A miss", "Round 2.", "Ann: A miss"]);

    for (const text of [" ", "x".repeat(201)]) await refused(tell(text), 400, "unreadable");
    for (let roll = 1; roll <= 45; roll++) await tell(`Roll ${roll}`);
    await fight.keep(server, gm);
    const latest = texts(await place(1));
    assert.deepEqual([latest.length, latest[0], latest[39]], [40, "Ann: Roll 45", "Ann: Roll 6"]);
    assert.equal(sql(server.data, "SELECT count(*) FROM rolls"), "41\n");
  });

  test("keeps its order when the latest line of a long fight is taken back", async (t) => {
    const { server, gm, fight } = await atTheFord(t);
    const rounds = Array.from({ length: 42 }, () => fight.act({ do: "round" }));
    await fight.keep(server, gm);
    fight.act({ do: "take_back", event: rounds.at(-1).event });
    const latest = texts(await fight.keep(server, gm));
    assert.deepEqual([latest[0], latest[39]], ["Round 42.", "Round 3."]);
  });
});
