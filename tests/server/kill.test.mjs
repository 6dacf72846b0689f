import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { handIn, openTable, succeed, ysolde } from "../support/api.mjs";
import { sql, startServer } from "../support/server.mjs";

const kills = 100;

/** Several pages long, so that a kill can fall between the pages of one write. */
const draft = (version) => ({ ...ysolde, name: `Draft ${version}`, comments: [`${version} `.repeat(3000)] });

test(`every acknowledged hand-in survives ${kills} kills`, { timeout: 600_000 }, async (t) => {
  let server = await startServer(t);
  const { data } = server;
  const { gm, seats } = await openTable(server, { players: ["Ann", "Bo", "Cai", "Dee"] });
  const versions = seats.map(() => 0);
  let acknowledged = 0;

  async function handInUntilKilled(token, at, onAcknowledged) {
    for (;;) {
      const answer = await handIn(server, token, versions[at], draft(versions[at] + 1)).catch((error) => {
        if (error instanceof assert.AssertionError) throw error;
      });
      if (!answer) return;
      assert.equal(answer.status, 200);
      versions[at]++;
      acknowledged++;
      onAcknowledged();
    }
  }

  for (let round = 0; round < kills; round++) {
    let players;
    const underWay = new Promise((resolve) => {
      players = Promise.all(seats.map((token, at) => handInUntilKilled(token, at, resolve)));
    });
    await Promise.race([underWay, players]);
    await sleep(round % 20);
    await server.stop("SIGKILL");
    await players;

    server = await startServer(t, { data });
    for (const [at, seat] of (await succeed(server, "showParty", { token: gm })).seats.entries()) {
      // One more is a hand-in that was stored, and whose answer was lost in the kill.
      assert.ok(
        [0, 1].includes(seat.version - versions[at]),
        `${versions[at]} acknowledged, ${seat.version} stored`,
      );
      if (seat.version > 0) assert.deepEqual(seat.character, draft(seat.version));
      versions[at] = seat.version;
    }
  }
  assert.ok(acknowledged >= kills);
  assert.equal(sql(data, "PRAGMA integrity_check"), "ok\n");
  t.diagnostic(`${acknowledged} hand-ins were acknowledged`);
});
