import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  call,
  openTable,
  operations,
  refused,
  sampleBodies,
  succeed,
  tokenFor,
  handIn,
  ysolde,
} from "../../support/api.mjs";
import { exchange, head, sql, startServer } from "../../support/server.mjs";

describe("limits", () => {
  test("every route with a body refuses one that is too large or unreadable", async (t) => {
    const server = await startServer(t);
    const table = await openTable(server, { players: ["Ann"] });
    for (const operation of operations.filter(({ requestBody }) => requestBody)) {
      const { operationId } = operation;
      const token = tokenFor(operation, table);
      const send = (body) => call(server, operationId, { token, number: 1, body });
      await refused(send(JSON.stringify(sampleBodies[operationId]).padEnd((1 << 20) + 1)), 413, "too_large");
      for (const body of ["", "{}", "[]", "null", "{"]) await refused(send(body), 400, "unreadable");
    }
  });

  test("a table has 24 seats, and a removed one makes room", async (t) => {
    const server = await startServer(t);
    const { gm, join } = await openTable(server, { players: Array(24).fill("Ann") });
    const sit = { token: join, body: { player: "Late" } };
    assert.match((await refused(call(server, "takeSeat", sit), 409, "table_full")).error, /24 seats/);
    await succeed(server, "removeSeat", { token: gm, number: 7 });
    await succeed(server, "takeSeat", sit);
  });

  test("1,000 awards may wait at a seat, and those that are gone do not count", async (t) => {
    const server = await startServer(t);
    const { gm, seats } = await openTable(server, { players: ["Ann"] });
    await handIn(server, seats[0], 0, ysolde);
    sql(
      server.data,
      `INSERT INTO awards (table_id, seat_number, number, id, withdrawn, entry)
       SELECT 1, 1, value, value, value > 999, '{"do":"award","arc":1}' FROM generate_series(1, 2100);
       UPDATE tables SET awards_given = 2100`,
    );
    const give = () => call(server, "giveAward", { token: gm, body: { arc: 1 } });
    assert.equal((await give()).status, 200);
    await refused(give(), 409, "too_many_awards");
    await refused(
      call(server, "recordAwards", { token: gm, body: sampleBodies.recordAwards }),
      409,
      "too_many_awards",
    );
    assert.equal(sql(server.data, "SELECT count(*) FROM awards WHERE withdrawn"), "1000\n");

    const { revision, character } = (await succeed(server, "showSeat", { token: seats[0] })).seat;
    await succeed(server, "sharePlay", { token: seats[0], body: { revision, character } });
    assert.equal((await give()).body.seats[0].arc.awarded, 1001);
  });

  test("a long party comes in parts, whole, over HTTP/1.1 and HTTP/1.0", async (t) => {
    const server = await startServer(t);
    const { gm, seats } = await openTable(server, { players: ["Ann", "Bo", "Cai", "Dee"] });
    const files = seats.map((_, at) => ({ ...ysolde, comments: Array(20).fill(String(at).repeat(10_000)) }));
    for (const [at, token] of seats.entries()) await handIn(server, token, 0, files[at]);
    const { headers, body } = await call(server, "showParty", { token: gm });
    assert.equal(headers.get("Transfer-Encoding"), "chunked");
    assert.deepEqual(
      body.seats.map(({ character }) => character),
      files,
    );

    const request = (method) => head(method, "/api/v1/table", { Authorization: `Bearer ${gm}` });
    const bodyOf = async (bytes) => (await exchange(server, bytes)).text.split("\r\n\r\n")[1];
    const old = await bodyOf(request("GET").replace("HTTP/1.1", "HTTP/1.0"));
    assert.deepEqual(JSON.parse(Buffer.from(old, "latin1").toString()), body);
    assert.equal(await bodyOf(request("HEAD")), "");
  });

  test("60 tables are opened in an hour, even if they are closed again", async (t) => {
    const server = await startServer(t);
    for (let count = 0; count < 60; count++)
      await succeed(server, "closeTable", { token: (await openTable(server)).gm });
    const { status, headers, body } = await call(server, "openTable", { body: sampleBodies.openTable });
    assert.deepEqual([status, body.code], [429, "too_many_tables"]);
    assert.ok(headers.get("Retry-After") > 0 && headers.get("Retry-After") <= 3600);
  });

  test("a server has 1,000 tables, and a closed one makes room", async (t) => {
    const server = await startServer(t);
    sql(
      server.data,
      `INSERT INTO tables (name, game, rules, version, seats_dealt, gm_hash, join_hash, sealed_join_token)
       SELECT 'Old', 'swords', '{}', 1, 0, value, value, '' FROM generate_series(1, 999)`,
    );
    const { gm } = await openTable(server);
    await refused(call(server, "openTable", { body: sampleBodies.openTable }), 507, "server_full");
    await succeed(server, "closeTable", { token: gm });
    await openTable(server);
  });
});
