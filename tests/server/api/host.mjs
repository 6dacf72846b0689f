import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { call, openTable, refused, sampleBodies, succeed } from "../../support/api.mjs";
import { jsonLines, muster, scratch } from "../../support/muster.mjs";
import { sql, startServer } from "../../support/server.mjs";

const args = ["--url", "https://muster.example/play"];
const open = (server, token) => call(server, "openTable", { token, body: sampleBodies.openTable });
const tokenFile = ({ data }) => join(data, "host-token");
const tokenOf = (server) => readFileSync(tokenFile(server), "utf8").trim();

describe("the host", () => {
  for (const [where, options] of [
    ["on loopback", []],
    ["with --open-to-all", [...args, "--open-to-all"]],
  ]) {
    test(`is asked for nothing ${where}`, async (t) => {
      const server = await startServer(t, { args: options });
      for (const token of [undefined, "left-from-before"])
        assert.equal((await open(server, token)).status, 201);
      await server.stop();
      assert.ok(!existsSync(tokenFile(server)));
      assert.doesNotMatch(server.output(), /#\/host/);
    });
  }

  test("lets nobody start a table through a proxy that the server was not told of", async (t) => {
    const headers = { "X-Forwarded-For": "127.0.0.1" };
    await refused(
      call(await startServer(t), "openTable", { headers, body: sampleBodies.openTable }),
      401,
      "needs_host",
    );
  });

  test("alone starts tables where others can reach the server, and gets no table's rights", async (t) => {
    const server = await startServer(t, { args });
    const host = tokenOf(server);
    const { gm, join: guest, seats } = await openTable(server, { host, players: ["Ann"] });
    for (const token of [undefined, host.slice(0, -1), `${host}A`, gm, guest, ...seats])
      await refused(open(server, token), 401, "needs_host");
    assert.equal(sql(server.data, "SELECT count(*) FROM tables"), "1\n");
    await refused(call(server, "showParty", { token: host }), 401, "unknown_token");
    assert.ok(!JSON.stringify(await succeed(server, "showParty", { token: gm })).includes(host));
    await server.stop();
    assert.ok(server.output().includes(`https://muster.example/play/#/host/${host}\n`));
    assert.equal(statSync(tokenFile(server)).mode & 0o077, 0);
  });

  test("keeps the link through a restart, until its file is deleted", async (t) => {
    let server = await startServer(t, { args, data: join(scratch(t), "new") });
    const { data } = server;
    const host = tokenOf(server);
    await server.stop();
    server = await startServer(t, { args, data });
    assert.equal((await open(server, host)).status, 201);
    await server.stop();

    writeFileSync(tokenFile(server), "\n");
    const { status, stderr } = muster(["serve", "--port", "0", "--data", data, ...args], { timeout: 60_000 });
    assert.equal(status, 2);
    assert.match(stderr, /host-token: this is no token/);
    rmSync(tokenFile(server));
    server = await startServer(t, { args, data });
    await refused(open(server, host), 401, "needs_host");
    assert.equal((await open(server, tokenOf(server))).status, 201);
  });

  test("lists and removes tables while the server runs", async (t) => {
    const server = await startServer(t);
    const tables = (...more) => muster(["tables", "--data", server.data, ...more]);
    assert.match(tables().stdout, /^(0|No) tables/);
    const doomed = await openTable(server, { players: ["Ann", "Bo"] });
    await succeed(server, "keepEncounter", { token: doomed.gm, body: sampleBodies.keepEncounter });
    await succeed(server, "tellRoll", { token: doomed.seats[0], body: sampleBodies.tellRoll });
    const kept = await openTable(server, { name: "Tamriel", game: "arena", rules: {} });
    const listed = jsonLines(tables("--json").stdout);
    assert.deepEqual(
      listed.map(({ name, game, seats }) => [name, game, seats]),
      [
        ["The Salt Road", "swords", 2],
        ["Tamriel", "arena", 0],
      ],
    );
    assert.match(
      tables().stdout,
      new RegExp(`${listed[0].id} +The Salt Road +swords +2 +\\d{4}-\\d\\d-\\d\\d`),
    );

    for (const wrong of ["", "Tamriel", listed[0].id.slice(1)])
      assert.equal(tables("--remove", wrong).status, 2);
    assert.match(tables("--remove", listed[0].id).stderr, /Removed "The Salt Road", with its 2 seats/);
    await refused(call(server, "showSeat", { token: doomed.seats[0] }), 401, "unknown_token");
    await succeed(server, "showParty", { token: kept.gm });
    assert.equal(sql(server.data, "SELECT id FROM encounters UNION SELECT id FROM rolls"), "");

    const nowhere = join(scratch(t), "nowhere");
    assert.match(muster(["tables", "--data", nowhere]).stderr, /there is no database here/);
    assert.ok(!existsSync(nowhere));
  });
});
