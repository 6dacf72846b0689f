import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  call,
  handIn,
  lasting,
  operations,
  refused,
  sampleBodies,
  succeed,
  tableInPlay,
  tokenFor,
  ysolde,
} from "../../support/api.mjs";
import { muster, scratch } from "../../support/muster.mjs";
import { sql, startServer } from "../../support/server.mjs";

/** A server with a character handed in, and a way to try an operation with the right token. */
async function inPlay(t) {
  const server = await startServer(t);
  const table = await tableInPlay(server);
  const { gm, seats } = table;
  const attempt = (operation) => {
    const { operationId } = operation;
    const token = tokenFor(operation, table);
    return call(server, operationId, { token, number: 1, body: sampleBodies[operationId] });
  };
  return {
    server,
    gm,
    token: seats[0],
    attempt,
    party: () => succeed(server, "showParty", { token: gm }).then(lasting),
  };
}

const answering = (status) => operations.filter(({ responses }) => status in responses);

describe("storage", () => {
  test("on a full disk each write gets 507 and changes nothing, and the server carries on", async (t) => {
    const { server, token, attempt, party } = await inPlay(t);
    const before = await party();
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    limitFiles(0);
    for (const operation of answering(507)) {
      assert.match((await refused(attempt(operation), 507, "disk_full")).error, /disk is full/);
    }
    // Now the journal fits, and the write fails halfway through the database itself.
    limitFiles(statSync(join(server.data, "muster.db")).size + 8192);
    const long = { ...ysolde, comments: Array(20).fill("a".repeat(10_000)) };
    await refused(handIn(server, token, 1, long), 507, "disk_full");
    assert.deepEqual(await party(), before);

    limitFiles("unlimited");
    assert.equal((await handIn(server, token, 1, long)).status, 200);
    assert.match(server.output(), /muster: .*muster.db: /);
  });

  test("while the database is locked each route gets 503, and checks still work", async (t) => {
    const { server, attempt, party } = await inPlay(t);
    const before = await party();
    const locker = spawn("sqlite3", [join(server.data, "muster.db")]);
    t.after(() => locker.kill());
    locker.stdin.write("BEGIN EXCLUSIVE; SELECT 'locked';\n");
    await once(locker.stdout, "data");

    const refusals = Promise.all(
      answering(503).map((operation) => refused(attempt(operation), 503, "locked")),
    );
    assert.ok((await succeed(server, "check", { body: ysolde })).valid);
    await refusals;
    locker.stdin.end();
    await once(locker, "close");
    assert.deepEqual(await party(), before);
  });

  test("a database that is newer, another program's or damaged is refused untouched", async (t) => {
    const { server } = await inPlay(t);
    await server.stop();
    const [foreign, damaged] = [scratch(t), scratch(t)];
    sql(server.data, "PRAGMA user_version = 999");
    sql(foreign, "CREATE TABLE recipes (name)");
    writeFileSync(join(damaged, "muster.db"), "Dear diary. ".repeat(100));

    for (const [data, message] of [
      [server.data, /muster.db: is from a newer Muster \(schema 999/],
      [foreign, /another program's database/],
      [damaged, /damaged, or is no database/],
    ]) {
      const before = readFileSync(join(data, "muster.db"));
      for (const args of [
        ["serve", "--port", "0"],
        ["backup", join(data, "copy.db")],
      ]) {
        const { status, stderr } = muster([...args, "--data", data], { timeout: 60_000 });
        assert.equal(status, 2);
        assert.match(stderr, message);
      }
      assert.deepEqual(readdirSync(data), ["muster.db"]);
      assert.ok(readFileSync(join(data, "muster.db")).equals(before));
    }
  });

  test("muster backup copies a running database, which a new server can use", async (t) => {
    const { server, gm, token, party } = await inPlay(t);
    const before = await party();
    const data = scratch(t);
    const backUp = () => muster(["backup", join(data, "muster.db"), "--data", server.data]);
    assert.equal(backUp().status, 0);
    assert.equal((await handIn(server, token, 1, ysolde)).status, 200);
    assert.match(backUp().stderr, /already exists/);
    assert.deepEqual(readdirSync(data), ["muster.db"]);
    assert.equal(statSync(join(data, "muster.db")).mode & 0o077, 0);
    assert.deepEqual(
      lasting(await succeed(await startServer(t, { data }), "showParty", { token: gm })),
      before,
    );
  });

  test("the data folder is the user's by default, and a backup creates none", (t) => {
    const home = scratch(t);
    const backUp = (env) => muster(["backup", join(home, "copy.db")], { env }).stderr;
    assert.ok(backUp({ HOME: home }).includes(`${home}/.local/share/muster/muster.db: there is no database`));
    assert.ok(backUp({ HOME: "/", XDG_DATA_HOME: home }).includes(`${home}/muster/muster.db: `));
    assert.deepEqual(readdirSync(home), []);
  });
});
