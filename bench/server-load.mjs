// One client must not hold up the rest. On loopback, with a server of its own: how long an ordinary request
// takes while four clients send the costliest ones, and the memory that the largest party needs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

process.env.MUSTER_BUILD ??= "build/release";
const { root } = await import("../tests/support/muster.mjs");
const { startServer } = await import("../tests/support/server.mjs");

const seconds = 3;
const mostRequests = 200;
const fileLimit = 1 << 20;
const soldier = JSON.parse(readFileSync(join(root, "examples/soldier.json"), "utf8"));

const times = (count, make) => Array.from({ length: Math.floor(count) }, (_, at) => make(at));
const longId = (stem, at, length = 200) => `${stem}-${at}-`.padEnd(length, "abcdefghij"[at % 10]);

/** Each makes a character file of nearly `bytes`. */
const costly = {
  "Unknown ids among long ones": (bytes) => {
    const count = Math.min(2000, bytes / 470);
    const boons = Object.fromEntries(
      times(count, (at) => [longId("boon", at), { name: `B${at}`, costs: [1] }]),
    );
    return {
      ...soldier,
      rules: { tables: { boons } },
      boons: times(count, (at) => ({ id: longId("bone", at) })),
    };
  },
  "Tiny values": (bytes) => ({ ...soldier, filler: times(bytes / 4100, () => times(2000, () => 0)) }),
  "Keys that differ late": (bytes) => ({
    ...soldier,
    filler: times(Math.max(1, bytes / 50_000), () =>
      Object.fromEntries(times(2000, (at) => [String(at).padStart(18, "k"), 0])),
    ),
  }),
  "A long history": (bytes) => ({
    ...soldier,
    history: times(Math.min(10_000, bytes / 100), (at) => ({
      do: "gain",
      item: { name: longId("Loot", at % 1900, 30), weight: 0 },
      paid: 0,
    })),
  }),
};

async function send(server, route, token, body) {
  const [method, path] = route.split(" ");
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}api/v1/${path}`, { method, headers, body });
  const bytes = Buffer.from(await response.arrayBuffer());
  assert.ok(response.ok, `${route}: ${response.status} ${response.ok || bytes.subarray(0, 300)}`);
  return bytes;
}

const ask = async (server, route, token, body) =>
  JSON.parse(await send(server, route, token, body && JSON.stringify(body)));

/** The first seat has an approved version beside its new one, and the rules have changed since. */
async function fillTable(server, players, character) {
  const table = { name: "Load", game: "swords", rules: soldier.rules };
  const { gm_token: gm, join_token } = await ask(server, "POST tables", undefined, table);
  const post = (route, token, body) => send(server, route, token, JSON.stringify(body));
  for (let number = 1; number <= players; number++) {
    const { seat_token } = await ask(server, "POST seats", join_token, { player: `Player ${number}` });
    await post("PUT seat/character", seat_token, { version: 0, revision: 0, character });
    if (number > 1) continue;
    await post("PUT table/seats/1/verdict", gm, { version: 1, table_version: 1, status: "approved" });
    await post("PUT seat/character", seat_token, { version: 1, revision: 1, character });
    await post("PUT table", gm, { version: 1, name: "Load", rules: { ...soldier.rules, name: "Changed" } });
  }
  return gm;
}

/** The longest that each of `ordinary` took, in milliseconds, while four clients repeated `load`. */
async function slowestUnder(load, ordinary) {
  const end = performance.now() + seconds * 1000;
  const repeat = async (action) => {
    for (let sent = 0; sent < mostRequests && performance.now() < end; sent++) await action();
  };
  const slowest = ordinary.map(() => 0);
  const time = (request, at) =>
    repeat(async () => {
      await sleep(20);
      const start = performance.now();
      await request();
      slowest[at] = Math.max(slowest[at], performance.now() - start);
    });
  await Promise.all([...times(4, () => repeat(load)), ...ordinary.map(time)]);
  return slowest;
}

const peakMegabytes = ({ pid }) =>
  ((/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] * 1024) / 1e6).toFixed(0);

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
try {
  const server = await startServer(run);
  const smallTable = await fillTable(server, 4, soldier);
  const ordinary = [
    () => ask(server, "POST check", undefined, soldier),
    () => ask(server, "GET table", smallTable),
  ];
  const measure = async (name, load) => {
    const [check, party] = (await slowestUnder(load, ordinary)).map((time) => time.toFixed(0).padStart(5));
    console.log(`${name.padEnd(44)} check ${check} ms   party ${party} ms`);
  };

  console.log("The slowest ordinary answer while four clients send (target for a check: under 500 ms)");
  for (const [name, make] of Object.entries(costly)) {
    // The smaller size is the most that still shares its threads with ordinary requests.
    for (const bytes of [fileLimit, 64 << 10]) {
      const body = JSON.stringify(make(bytes - 4000));
      await measure(`${name}, ${Math.round(body.length / 1000)} KB`, () =>
        send(server, "POST check", undefined, body),
      );
    }
  }

  const largeTable = await fillTable(server, 4, costly["Tiny values"](fileLimit - 4000));
  await measure("Looks at a party of 4 MB", () => send(server, "GET table", largeTable));

  const parties = [];
  for (const name of ["Tiny values", "A long history"]) {
    const alone = await startServer(run);
    const gm = await fillTable(alone, 24, costly[name](fileLimit - 4000));
    const { length } = await send(alone, "GET table", gm);
    parties.push(
      `${name.padEnd(20)} ${(length / 1e6).toFixed(0)} MB sent, peak memory ${peakMegabytes(alone)} MB`,
    );
    await alone.stop();
  }
  console.log(
    `\n24 of the largest characters, handed in and shown (target: under 150 MB)\n${parties.join("\n")}`,
  );
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
