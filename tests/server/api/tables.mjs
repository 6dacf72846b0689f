import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { call, handIn, openTable, refused, succeed, ysolde } from "../../support/api.mjs";
import { muster, scratch } from "../../support/muster.mjs";
import { startServer } from "../../support/server.mjs";

/** A table with one player, who has handed in Ysolde. */
async function seated(t) {
  const server = await startServer(t);
  const { gm, join, seats } = await openTable(server, { players: ["Ann"] });
  assert.equal((await handIn(server, seats[0], 0, ysolde)).status, 200);
  return {
    server,
    gm,
    join,
    token: seats[0],
    seat: async () => (await succeed(server, "showSeat", { token: seats[0] })).seat,
    judge: (verdict, number = 1) =>
      call(server, "giveVerdict", { token: gm, number, body: { version: 1, table_version: 1, ...verdict } }),
    change: (version, rules) =>
      call(server, "changeTable", { token: gm, body: { version, name: "Renamed", rules } }),
  };
}

/** A finished Arena character with these dice. */
function rolled(t, state, dice = "documented") {
  const file = join(scratch(t), "talin.json");
  const choices = ["--class", "mage", "--race", "breton", "--gender", "male", "--name", "Talin"];
  muster(["arena", "roll", ...choices, "--state", String(state), "--dice", dice, "-o", file]);
  return JSON.parse(readFileSync(file, "utf8"));
}

describe("a table", () => {
  test("takes a character through return, a new version and approval", async (t) => {
    const { server, token, seat, judge } = await seated(t);
    const state = async () => (({ version, status, note }) => [version, status, note])(await seat());
    assert.deepEqual(await state(), [1, "waiting", ""]);
    await judge({ status: "returned", note: "Take a school." });
    assert.deepEqual(await state(), [1, "returned", "Take a school."]);
    await handIn(server, token, 1, JSON.stringify({ ...ysolde, name: "Ysolde II" }));
    assert.deepEqual(await state(), [2, "waiting", ""]);
    await judge({ version: 2, status: "approved" });
    assert.deepEqual(await state(), [2, "approved", ""]);
    assert.equal((await seat()).report.name, "Ysolde II");
  });

  test("checks under its own rules, whatever the file claims, and keeps what it had", async (t) => {
    const { server, token, seat } = await seated(t);
    const greedy = { ...ysolde, pcp: { ...ysolde.pcp, proficiencies: 4 } };
    for (const claim of [
      { power_level: "high" },
      { rules: { tables: { power_levels: { medium: { pcp: 99 } } } } },
    ]) {
      assert.ok((await succeed(server, "check", { body: { ...greedy, ...claim } })).valid);
      const { report } = await refused(handIn(server, token, 1, { ...greedy, ...claim }), 422, "illegal");
      assert.equal(report.budgets.pcp.left, -3);
    }
    assert.deepEqual((await seat()).character, ysolde);
  });

  test("with no rules given has the default ones, not the file's", async (t) => {
    const server = await startServer(t);
    const { seats } = await openTable(server, { rules: undefined, players: ["Ann"] });
    const rules = { tables: { races: { titan: { name: "Titan", tier: 1 } } } };
    assert.ok((await succeed(server, "check", { body: { ...ysolde, rules, race: "titan" } })).valid);
    await refused(handIn(server, seats[0], 0, { ...ysolde, rules, race: "titan" }), 422, "illegal");
  });

  test("refuses each stale write", async (t) => {
    const { server, token, seat, judge, change } = await seated(t);
    const rivals = await Promise.all(
      ["A", "B", "C"].map((name) => handIn(server, token, 1, { ...ysolde, name })),
    );
    assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409, 409]);
    await refused(judge({ version: 1, status: "approved" }), 409, "stale");
    assert.equal((await change(1, { power_level: "high" })).status, 200);
    await refused(change(1, {}), 409, "stale");
    await refused(judge({ version: 2, table_version: 1, status: "approved" }), 409, "stale");
    assert.deepEqual(await seat().then(({ version, status }) => [version, status]), [2, "waiting"]);
  });

  test("checks everyone again under new rules, and alters no character", async (t) => {
    const { seat, judge, change } = await seated(t);
    await judge({ status: "approved" });
    const before = await seat();
    const [after] = (await change(1, { power_level: "low" })).body.seats;
    assert.deepEqual(
      [after.report.valid, after.report.budgets.pcp.left, after.character],
      [false, -4, ysolde],
    );
    await refused(judge({ table_version: 2, status: "approved" }), 422, "illegal");
    await change(2, { power_level: "medium" });
    assert.deepEqual(await seat(), before);
  });

  test("shows both sides what new rules do to an approved sheet, until it is approved again", async (t) => {
    const { seat, judge, change } = await seated(t);
    await judge({ status: "approved" });
    const strong = { power_level: "medium", tables: { races: { human: { modifiers: { str: 2 } } } } };
    const [shown] = (await change(1, strong)).body.seats;
    const strength = shown.rule_changes.find(({ label }) => label === "Strength");
    assert.deepEqual([shown.status, strength.before, strength.after], ["approved", "1", "3"]);
    await change(2, strong);
    assert.deepEqual((await seat()).rule_changes, shown.rule_changes);
    await judge({ table_version: 3, status: "approved" });
    assert.equal((await seat()).rule_changes, undefined);
  });

  test("leaves a party at its power level when the rules stop setting one", async (t) => {
    const { server, token, seat, change } = await seated(t);
    await change(1, { power_level: "high" });
    const high = { ...ysolde, pcp: { ...ysolde.pcp, proficiencies: 4 } };
    assert.equal((await handIn(server, token, 1, high)).status, 200);
    await change(2, {});
    assert.deepEqual((await change(3, { edition: "beta-2.0" })).body.table.defaults, { power_level: "high" });
    assert.ok((await seat()).report.valid);
    await refused(handIn(server, token, 2, { ...high, power_level: "medium" }), 422, "illegal");
    assert.equal((await change(4, { power_level: "low" })).body.table.defaults, undefined);
  });

  test("answers 304 until something changes", async (t) => {
    const { server, gm, join, token, change } = await seated(t);
    const readers = Object.entries({ showParty: gm, showInvitation: join, showSeat: token });
    for (const [at, [id, token]] of readers.entries()) {
      const headers = { "If-None-Match": (await call(server, id, { token })).headers.get("ETag") };
      assert.equal((await call(server, id, { token, headers })).status, 304);
      const weak = { "If-None-Match": `"other", W/${headers["If-None-Match"]}` };
      assert.equal((await call(server, id, { token, headers: weak })).status, 304);
      await change(at + 1, {});
      assert.equal((await call(server, id, { token, headers })).status, 200);
    }
  });

  test("gives no verdict on an empty seat, and never uses a removed seat's number again", async (t) => {
    const { server, gm, join, token, judge } = await seated(t);
    await succeed(server, "removeSeat", { token: gm, number: 1 });
    await refused(call(server, "showSeat", { token }), 401, "unknown_token");
    const { seat } = await succeed(server, "takeSeat", { token: join, body: { player: "Bo" } });
    assert.equal(seat.number, 2);
    await refused(judge({ status: "approved" }), 404, "not_found");
    await refused(judge({ version: 0, status: "approved" }, 2), 409, "not_handed_in");
  });

  test("keeps text as it was typed", async (t) => {
    const text = `Źdźbło <b>&"李 🐉'); DROP TABLE seats; --`;
    const server = await startServer(t);
    const { gm, seats } = await openTable(server, { name: text, players: [text] });
    await handIn(server, seats[0], 0, { ...ysolde, name: text });
    const body = { version: 1, table_version: 1, status: "returned", note: `${text}\n\u0000${text}` };
    const {
      table,
      seats: [seat],
    } = await succeed(server, "giveVerdict", { token: gm, number: 1, body });
    assert.deepEqual(
      [table.name, seat.player, seat.character.name, seat.note],
      [text, text, text, body.note],
    );
  });

  test("names what is wrong with a request", async (t) => {
    const { server, token } = await seated(t);
    for (const [table, message] of [
      [{ name: " " }, /name: must not be blank/],
      [{ name: "n".repeat(201) }, /name: .*200/],
      [{ game: "chess" }, /"chess"/],
      [{ rule: {} }, /rule: .*"rules"/],
      [{ rules: [] }, /^rules: /],
      [{ rules: "{" }, /^rules:1:/],
      [{ rules: { game: "arena" } }, /another game/],
      [{ rules: { edition: "fifth" } }, /^rules: .*edition/],
    ]) {
      const answer = call(server, "openTable", { body: { name: "T", game: "swords", ...table } });
      assert.match((await refused(answer, 400, "unreadable")).error, message);
    }
    const { error } = await refused(handIn(server, token, 1, rolled(t, 12345)), 400, "unreadable");
    assert.match(error, /this table plays Song of Swords/);
  });
});

describe("an Arena table", () => {
  async function dealt(t, rules) {
    const server = await startServer(t);
    const { seats } = await openTable(server, { game: "arena", rules, players: ["Ann", "Bo"] });
    const stateOf = async (token) => (await succeed(server, "showSeat", { token })).seat.state;
    return { server, seats, stateOf };
  }

  test("deals each seat its own dice, once, and takes no others", async (t) => {
    const {
      server,
      seats: [ann, bo],
      stateOf,
    } = await dealt(t, {});
    const state = await stateOf(ann);
    const { report } = await refused(handIn(server, ann, 0, rolled(t, await stateOf(bo))), 422, "illegal");
    assert.deepEqual(
      report.errors.map(({ code }) => code),
      ["not_dealt"],
    );
    assert.equal((await handIn(server, ann, 0, rolled(t, state))).status, 200);
    assert.equal(await stateOf(ann), state);
  });

  test("holds a player to its kind of dice and its limit on rerolls", async (t) => {
    const {
      server,
      seats: [ann],
      stateOf,
    } = await dealt(t, { dice: "original", max_rerolls: 2 });
    const character = rolled(t, await stateOf(ann), "original");
    const cheat = { ...character, rerolls: 3, rules: { game: "arena", max_rerolls: 100 } };
    const { report } = await refused(handIn(server, ann, 0, cheat), 422, "illegal");
    assert.ok(report.errors.some(({ field }) => field === "rerolls"));
    const { body } = await handIn(server, ann, 0, character);
    assert.deepEqual([body.seat.report.valid, body.seat.report.rules.dice], [true, "original"]);
  });
});
