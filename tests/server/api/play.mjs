import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { describe, test } from "node:test";
import { call, handIn, openTable, refused, succeed, ysolde } from "../../support/api.mjs";
import { muster, scratch } from "../../support/muster.mjs";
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

  test("an advance asks for a verdict, and a change of creation waits for a hand-in", async (t) => {
    const { server, seats, seat, share, approve } = await approved(t);
    const history = [{ do: "award", arc: 10 }, advance];
    const own = (await share({ name: "Other", history })).body.seat;
    assert.equal(own.draft.name, "Other");
    const kept = await seat();
    assert.deepEqual(
      [kept.character.name, kept.draft, kept.unhanded, kept.status, kept.arc],
      ["Ysolde", undefined, true, "waiting", { awarded: 0, noted: 10 }],
    );
    assert.deepEqual(kept.pending, [{ text: "Raised Strength to 2", price: "6 arc points" }]);

    await handIn(server, seats[0], 2, own.draft);
    const { pending, since } = await seat();
    assert.match(pending[1].text, /Other/);
    const strength = since.changes.find(({ label }) => label === "Strength");
    assert.deepEqual([since.status, strength.before, strength.after], ["approved", "1", "2"]);
    await approve(3);
    assert.deepEqual(await seat().then((now) => [now.since, now.pending]), [undefined, undefined]);
  });

  test("takes play that is illegal, and refuses a write that has not seen the latest", async (t) => {
    const { server, seats, seat, share } = await approved(t);
    await share({ history: [{ do: "money", amount: "-900 gp" }] });
    await refused(share({ condition: { fatigue: 2 } }, 0, 1), 409, "stale");
    await refused(handIn(server, seats[0], 1, ysolde), 409, "stale");
    const blind = { token: seats[0], body: { version: 1, character: ysolde } };
    assert.match((await refused(call(server, "handIn", blind), 400, "unreadable")).error, /revision/);
    assert.deepEqual(await seat().then((now) => [now.report.valid, deeds(now)]), [false, ["money"]]);
  });

  test("keeps a draft for its player alone until it is handed in", async (t) => {
    const { seat, share } = await approved(t);
    assert.equal((await share({ name: "Hidden" }, 2)).body.seat.draft.name, "Hidden");
    assert.doesNotMatch(JSON.stringify(await seat(2)), /Hidden/);
  });

  test("tells the GM who is in touch, which a device that is behind is not", async (t) => {
    const { server: first, gm, seats } = await approved(t);
    await first.stop();
    const server = await startServer(t, { data: first.data });
    const headers = { "If-None-Match": (await call(server, "showParty", { token: gm })).headers.get("ETag") };
    await succeed(server, "showSeat", { token: seats[1], headers: { "Muster-Behind": "1" } });
    await succeed(server, "showSeat", { token: seats[0] });
    const party = await succeed(server, "showParty", { token: gm, headers });
    assert.deepEqual(
      party.seats.map(({ in_touch }) => in_touch),
      [true, false, false],
    );
  });

  test("after a restore no award's id comes again, and a lost one can be put on record", async (t) => {
    const { server, gm, seats } = await approved(t);
    const data = scratch(t);
    muster(["backup", join(data, "muster.db"), "--data", server.data]);
    const award = (arc) => ({
      token: gm,
      body: { arc, seats: [1] },
      headers: { "Idempotency-Key": randomUUID() },
    });
    const [three, ten] = [award(3), award(10)];
    const [lost] = (await succeed(server, "giveAward", three)).seats[0].awards;

    const restored = await startServer(t, { data });
    const arcAfter = async (id, request) => {
      const answer = await succeed(restored, id, request);
      return (answer.seat ?? answer.seats[0]).arc;
    };
    await succeed(restored, "giveAward", ten);
    const body = { revision: 1, character: { ...ysolde, history: [entryOf(lost)] } };
    assert.deepEqual(await arcAfter("sharePlay", { token: seats[0], body }), { awarded: 10, noted: 3 });
    const awards = [{ id: lost.id, seats: [1, 9], arc: 3 }];
    assert.deepEqual(await arcAfter("recordAwards", { token: gm, body: { awards } }), {
      awarded: 13,
      noted: 0,
    });
    assert.deepEqual(await arcAfter("giveAward", three), { awarded: 13, noted: 0 });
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
