import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  call,
  handIn,
  lasting,
  openTable,
  operations,
  refused,
  sampleBodies,
  succeed,
  tableInPlay,
  ysolde,
} from "../../support/api.mjs";
import { startServer } from "../../support/server.mjs";

const guarded = operations.filter(({ security }) => Object.keys(security[0] ?? {}).length > 0);
const kindFor = ({ security }) => Object.keys(security[0])[0];
const attempt = (server, { operationId }, request) =>
  call(server, operationId, { number: 1, body: sampleBodies[operationId], ...request });

describe("tokens", () => {
  test("every route refuses every wrong token, and changes nothing", async (t) => {
    const server = await startServer(t);
    const [ours, theirs, closed] = await Promise.all(
      ["Ours", "Theirs", "Closed"].map((name) => tableInPlay(server, name)),
    );
    await succeed(server, "closeTable", { token: closed.gm });
    const replaced = [ours.gm, ours.join, ours.seats[1]];
    ours.gm = (await succeed(server, "replaceGmToken", { token: ours.gm })).gm_token;
    ours.join = (await succeed(server, "replaceJoinToken", { token: ours.gm })).join_token;
    await succeed(server, "removeSeat", { token: ours.gm, number: 2 });
    const parties = () =>
      Promise.all([ours, theirs].map(({ gm }) => succeed(server, "showParty", { token: gm }).then(lasting)));
    const before = await parties();

    for (const operation of guarded) {
      const right = ours[kindFor(operation)];
      const nearly = [right.slice(0, -1), `${right}A`, right.toLowerCase(), "' OR 1=1 --"];
      for (const token of [undefined, ...nearly, ...replaced, closed.gm, closed.join, closed.seat]) {
        await refused(attempt(server, operation, { token }), 401, "unknown_token");
      }
      for (const kind of ["gm", "join", "seat"].filter((other) => other !== kindFor(operation))) {
        for (const table of [ours, theirs]) {
          await refused(attempt(server, operation, { token: table[kind] }), 403, "wrong_token");
        }
      }
    }
    assert.deepEqual(await parties(), before);
  });

  test("the right kind of token from another table neither sees nor changes ours", async (t) => {
    const server = await startServer(t);
    const ours = await tableInPlay(server, "Ours");
    await succeed(server, "takeSeat", { token: ours.join, body: { player: "Ours three" } });
    const before = lasting(await succeed(server, "showParty", { token: ours.gm }));
    for (const operation of guarded) {
      const token = (await tableInPlay(server, "Theirs"))[kindFor(operation)];
      if (operation.path.includes("{number}")) {
        await refused(attempt(server, operation, { token, number: 3 }), 404, "not_found");
      }
      const { status, body } = await attempt(server, operation, { token });
      assert.ok(status < 300, operation.operationId);
      assert.doesNotMatch(JSON.stringify(body), /Ours/);
    }
    assert.deepEqual(lasting(await succeed(server, "showParty", { token: ours.gm })), before);
  });

  test("a player sees nothing of another player", async (t) => {
    const server = await startServer(t);
    const { join: token, seats } = await openTable(server, { players: ["Ann", "Secret"] });
    await handIn(server, seats[1], 0, { ...ysolde, name: "Secret" });
    const answers = [
      await succeed(server, "showInvitation", { token }),
      await succeed(server, "takeSeat", { token, body: { player: "Cai" } }),
      await succeed(server, "showSeat", { token: seats[0] }),
      (await handIn(server, seats[0], 0, ysolde)).body,
    ];
    assert.doesNotMatch(JSON.stringify(answers), /Secret/);
  });

  test("another website is refused on every route, even with the right token", async (t) => {
    const server = await startServer(t);
    const table = await tableInPlay(server, "Ours");
    for (const operation of operations.filter(({ path }) => path !== "/healthz")) {
      const token = guarded.includes(operation) && table[kindFor(operation)];
      const headers = { Origin: "http://other.example" };
      await refused(attempt(server, operation, { token, headers }), 403, "wrong_origin");
    }
  });

  test("replacing one link leaves the others working", async (t) => {
    const server = await startServer(t);
    const table = await tableInPlay(server, "Ours");
    const { gm_token: gm, join_token: sameJoin } = await succeed(server, "replaceGmToken", {
      token: table.gm,
    });
    assert.equal(sameJoin, table.join);
    const { join_token: newJoin } = await succeed(server, "replaceJoinToken", { token: gm });
    assert.equal((await succeed(server, "showParty", { token: gm })).join_token, newJoin);
    await succeed(server, "showInvitation", { token: newJoin });
    const { seat } = await succeed(server, "showSeat", { token: table.seat });

    const { seat_token } = await succeed(server, "replaceSeatToken", { token: gm, number: 1 });
    await refused(call(server, "showSeat", { token: table.seat }), 401, "unknown_token");
    assert.deepEqual((await succeed(server, "showSeat", { token: seat_token })).seat, seat);
    await succeed(server, "showSeat", { token: table.seats[1] });
  });

  test("are 192 bits, count for nothing in a query, and are in neither the database nor the log", async (t) => {
    const server = await startServer(t);
    const { gm, join: guest, seats } = await tableInPlay(server, "Ours");
    assert.equal((await fetch(`${server.url}api/v1/table?token=${gm}&access_token=${gm}`)).status, 401);
    const { headers } = await call(server, "showParty", { token: gm });
    assert.deepEqual(
      [headers.get("Cache-Control"), headers.get("Referrer-Policy")],
      ["no-store", "no-referrer"],
    );
    await server.stop();

    assert.deepEqual(readdirSync(server.data), ["muster.db"]);
    assert.equal(statSync(join(server.data, "muster.db")).mode & 0o077, 0);
    const stored = readFileSync(join(server.data, "muster.db"));
    assert.ok(stored.includes("Ours one"));
    for (const token of [gm, guest, ...seats]) {
      const bytes = Buffer.from(token, "base64url");
      assert.equal(bytes.length * 8, 192);
      assert.ok(!stored.includes(token) && !stored.includes(bytes) && !server.output().includes(token));
    }
  });
});
