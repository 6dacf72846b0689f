// Evenings at a table, by seed: the app's store and sync loop on the real engine, against the real server.
// SEEDS says how many, and FIRST_SEED where to start. A failure prints its evening.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { scratch, succeed } from "../support/muster.mjs";
import { startServer } from "../support/server.mjs";
import { Evening } from "./evening.mjs";
import { hangUp } from "./network.mjs";

const count = Number(process.env.SEEDS ?? 120);
const first = Number(process.env.FIRST_SEED ?? 1);
/** So many evenings share a server, and its backup, restore and kill. It opens no more tables in an hour. */
const together = 60;

/** Gives the evenings that failed, each with its `error`. */
async function playTogether(t, seeds, data) {
  let server = await startServer(t, { data });
  const site = { url: server.url };
  const evenings = seeds.map((seed) => new Evening(seed, site));
  const each = (news, act) =>
    Promise.all(
      evenings
        .filter(({ error }) => !error)
        .map((evening) => {
          if (news) evening.log(news);
          return act(evening).catch((error) => (evening.error = error));
        }),
    );
  const kill = async () => {
    hangUp();
    await server.stop("SIGKILL");
  };
  const restart = async () => (site.url = (server = await startServer(t, { data })).url);

  await each("", (evening) => evening.begin());
  await each("", (evening) => evening.play(16));
  succeed(["backup", join(data, "backup.db"), "--data", data]);
  await each("The server is backed up.", (evening) => evening.play(16));
  await kill();
  copyFileSync(join(data, "backup.db"), join(data, "muster.db"));
  await restart();
  await each("The server is restored from the backup.", (evening) => evening.play(16));
  await kill();
  await restart();
  await each("The server is killed, and started again.", (evening) => evening.play(8));
  await each("", (evening) => evening.end());
  await kill();
  return evenings.filter(({ error }) => error);
}

test(`over ${count} evenings every copy agrees, every award counts once and no edit is lost`, async (t) => {
  const folder = scratch(t);
  for (let from = first; from < first + count; from += together) {
    const seeds = Array.from({ length: Math.min(together, first + count - from) }, (_, at) => from + at);
    const data = mkdtempSync(join(folder, "server-"));
    const failed = await playTogether(t, seeds, data);
    rmSync(data, { recursive: true });
    if (failed.length === 0) continue;
    const [{ seed, story, error }] = failed;
    const all = failed.map((evening) => `Seed ${evening.seed}: ${evening.error.message.split("\n")[0]}`);
    assert.fail([`The evening of seed ${seed}:`, ...story, error.stack, ...all].join("\n"));
  }
});

test("a take-back whose answer comes only after a restore still counts", async (t) => {
  const failed = await playTogether(t, [2389], scratch(t));
  assert.deepEqual(
    failed.map(({ error }) => error.message),
    [],
  );
});
