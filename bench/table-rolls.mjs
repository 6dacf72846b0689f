// A full table in a fight, on loopback: 24 seats and the GM each poll once a second, while the GM and the
// players roll in turn. How long it takes until all have seen a roll, and the server's memory.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

process.env.MUSTER_BUILD ??= "build/release";
const { handIn, openTable, succeed } = await import("../tests/support/api.mjs");
const { soldier, startFight } = await import("../tests/support/fight.mjs");
const { startServer } = await import("../tests/support/server.mjs");

const rolls = 30;
const pause = 1000;
const players = Array.from({ length: 24 }, (_, at) => `Player ${at + 1}`);

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
try {
  const server = await startServer(run);
  const { gm, seats } = await openTable(server, { players, rules: soldier.rules });
  for (const token of seats) await handIn(server, token, 0, soldier);
  const fight = startFight(players);
  const pages = [["table", gm], ...seats.map((token) => ["seat", token])];

  /** By a roll's id, when each page first had it. */
  const sightings = new Map();
  let polling = true;
  const polls = pages.map(async ([path, token], at) => {
    await sleep((at * pause) / pages.length);
    for (let tag = '""'; polling; await sleep(pause)) {
      const headers = { Authorization: `Bearer ${token}`, "If-None-Match": tag };
      const answer = await fetch(`${server.url}api/v1/${path}`, { headers });
      if (answer.status === 304) continue;
      assert.equal(answer.status, 200);
      tag = answer.headers.get("ETag");
      for (const { id } of (await answer.json()).rolls ?? []) {
        const seen = sightings.get(id) ?? sightings.set(id, new Map()).get(id);
        if (!seen.has(at)) seen.set(at, performance.now());
      }
    }
  });

  const sent = new Map();
  for (let roll = 0; roll < rolls; roll++) {
    await sleep(700);
    const at = roll % seats.length;
    const byGm = roll % 2 === 0;
    const blow = { attacker: fight.foes[roll % 3].id, target: fight.keys[at], seed: `${roll}`, dice: 4 };
    if (byGm) fight.act({ do: "blow", ...blow, harm: { stun: 0, pain: 1, bleed: 0 } });
    const start = performance.now();
    const answer = await (byGm
      ? fight.keep(server, gm)
      : succeed(server, "tellRoll", { token: seats[at], body: { text: `Roll ${roll}` } }));
    sent.set(answer.rolls[0].id, start);
    if (roll % 6 === 5) fight.act({ do: "round" });
  }
  await sleep(3 * pause);
  polling = false;
  await Promise.all(polls);

  assert.equal(sent.size, rolls);
  const waits = [...sent].map(([id, start]) => {
    assert.equal(sightings.get(id).size, pages.length, "a page never saw a roll");
    return Math.round(Math.max(...sightings.get(id).values()) - start);
  });
  waits.sort((a, b) => a - b);
  const peakKilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1];
  console.log(`Seen by all, median   ${waits[rolls / 2]} ms`);
  console.log(`Seen by all, slowest  ${waits.at(-1)} ms of ${rolls} rolls (target: under 2000 ms)`);
  console.log(`Peak memory           ${((peakKilobytes * 1024) / 1e6).toFixed(1)} MB (target: under 100 MB)`);
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
