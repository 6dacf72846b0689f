import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { call, handIn, openTable, refused, succeed, ysolde } from "../../support/api.mjs";
import { startServer } from "../../support/server.mjs";

const wound = { location: "thigh", side: "left", level: 2, type: "cutting", stun: 1, pain: 6, bleed: 5 };
const advance = { do: "advance", field: "attributes.str", arc: 6 };

/** Ann's Ysolde is approved, Bo's waits, and Cai has handed in nothing. */
async function approved(t) {
  const server = await startServer(t);
  const { gm, seats } = await openTable(server, { players: ["Ann", "Bo", "Cai"] });
  for (const token of seats.slice(0, 2)) await handIn(server, token, 0, ysolde);
  const approve = (version) =>
    succeed(server, "giveVerdict", {
      token: gm,
      number: 1,
      body: { version, table_version: 1, status: "approved" },
    });
  await approve(1);
  const seat = async (at = 0) => (await succeed(server, "showParty", { token: gm })).seats[at];
  const share = async (play, at = 0, revision = undefined) =>
    call(server, "sharePlay", {
      token: seats[at],
      body: { revision: revision ?? (await seat(at)).revision, character: { ...ysolde, ...play } },
    });
  const give = (body) => call(server, "giveAward", { token: gm, body });
  return { server, gm, seats, seat, share, give, approve };
}

const deeds = ({ character }) => (character.history ?? []).map((entry) => entry.do);
const entryOf = ({ id, entry }) => ({ ...entry, id });

describe("play at a table", () => {
  test("a wound and spent money reach the GM, and the approval stands", async (t) => {
    const { seat, share } = await approved(t);
    await share({ condition: { wounds: [wound] }, history: [{ do: "money", amount: "-3 sp" }] });
    const shown = await seat();
    assert.deepEqual([shown.status, shown.version, shown.revision], ["approved", 1, 2]);
    assert.deepEqual([shown.character.condition.wounds[0].pain, deeds(shown)], [6, ["money"]]);
    await share({});
    assert.equal((await seat()).character.condition?.wounds, undefined);
  });

  test("an advance or a change of creation gets to the table only by a verdict", async (t) => {
    const { server, seats, seat, share, approve } = await approved(t);
    const history = [{ do: "award", arc: 10 }, advance];
    await share({ name: "Other", attributes: { agi: 2 }, history, condition: { fatigue: 3 } });
    const kept = await seat();
    assert.deepEqual(
      [kept.character.name, kept.character.attributes.agi, kept.character.condition.fatigue, deeds(kept)],
      ["Ysolde", 1, 3, ["award"]],
    );

    await handIn(server, seats[0], 1, { ...ysolde, history });
    await handIn(server, seats[0], 2, { ...ysolde, history, name: "Ysolde the Strong" });
    const { status, since } = await seat();
    assert.deepEqual([status, since.status], ["waiting", "approved"]);
    const strength = since.changes.find(({ label }) => label === "Strength");
    assert.deepEqual([strength.before, strength.after], ["1", "2"]);
    await approve(3);
    assert.equal((await seat()).since, undefined);

    // Neither can an approved advance be repriced, or traded for another, without a verdict.
    for (const other of [{ arc: 1 }, { field: "attributes.agi" }]) {
      await share({ history: [history[0], { ...advance, ...other }] });
      assert.deepEqual((await seat()).character.history[1], advance);
    }
  });

  test("refuses play that is stale, illegal or from an empty seat", async (t) => {
    const { server, seats, seat, share } = await approved(t);
    await share({ condition: { fatigue: 1 } });
    await refused(share({ condition: { fatigue: 2 } }, 0, 1), 409, "stale");
    const late = { version: 1, revision: 1, character: ysolde };
    await refused(call(server, "handIn", { token: seats[0], body: late }), 409, "stale");
    await refused(share({ history: [{ do: "money", amount: "-900 gp" }] }), 422, "illegal");
    await refused(share({}, 2), 409, "not_handed_in");
    assert.equal((await seat()).character.condition.fatigue, 1);
  });

  test("an award waits at each seat until its character holds it", async (t) => {
    const { seat, share, give } = await approved(t);
    const { seats } = (await give({ arc: 4, money: "18 cp", note: "The mill" })).body;
    assert.deepEqual(
      seats.map(({ awards }) => awards?.map(({ text, arrived }) => [text, arrived])),
      [0, 1]
        .map(() => [
          ["4 arc points: The mill", false],
          ["1 sp 6 cp: The mill", false],
        ])
        .concat([undefined]),
    );
    await share({ history: seats[0].awards.map(entryOf) });
    const { awards, report } = await seat();
    assert.deepEqual([awards.map(({ arrived }) => arrived), report.budgets.arc.left], [[true, true], 4]);
    assert.ok((await seat(1)).awards.every(({ arrived }) => !arrived));

    // As when a device that never heard of it has the last word.
    await share({});
    assert.ok((await seat()).awards.every(({ arrived }) => !arrived));
  });

  test("an award goes to the seats that are named, and can be taken back", async (t) => {
    const { server, gm, seat, share, give } = await approved(t);
    await give({ arc: 50, seats: [1] });
    assert.equal((await seat(1)).awards, undefined);
    await share({ history: (await seat()).awards.map(entryOf) });
    await succeed(server, "withdrawAward", { token: gm, number: 1 });
    const state = async () => (await seat()).awards.map(({ withdrawn, arrived }) => [withdrawn, arrived]);
    assert.deepEqual(await state(), [[true, false]]);
    await share({});
    assert.deepEqual(await state(), [[true, true]]);

    await refused(give({ arc: 1, seats: [1, 3] }), 409, "not_handed_in");
    for (const body of [{ arc: 0 }, { money: "lots" }, { arc: 1, seats: [] }, { arcs: 1 }])
      await refused(give(body), 400, "unreadable");
    assert.equal((await seat()).awards.length, 1);
  });
});
