import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  call,
  operations,
  refused,
  sampleBodies,
  succeed,
  tableInPlay,
  tokenFor,
} from "../../support/api.mjs";
import { head, openSocket, sql, startServer } from "../../support/server.mjs";

const writes = operations.filter(({ method, operationId }) => method !== "GET" && operationId !== "check");
const keyed = (key = randomUUID()) => ({ "Idempotency-Key": key });

/** Sends a write, and hangs up at the first byte of its answer. */
async function dropAnswer(server, { method, path }, { token, body, headers }) {
  const text = body ? JSON.stringify(body) : "";
  const { socket, received } = await openSocket(server);
  const all = { ...headers, Authorization: token ? `Bearer ${token}` : null, "Content-Length": text.length };
  socket.write(head(method, path.replace("{number}", "1"), all) + text);
  await received("H");
  socket.destroy();
}

describe("a write with an Idempotency-Key", () => {
  for (const operation of writes) {
    const { operationId: id } = operation;
    test(`${id}, sent again after a lost answer and a restart, succeeds and changes nothing more`, async (t) => {
      const first = await startServer(t);
      const table = await tableInPlay(first);
      const request = {
        token: tokenFor(operation, table),
        number: 1,
        body: sampleBodies[id],
        headers: keyed(),
      };
      const stored = () => sql(first.data, ".dump tables seats awards past_rules encounters rolls");
      const before = stored();
      await dropAnswer(first, operation, request);
      await first.stop("SIGKILL");
      const after = stored();
      assert.notEqual(after, before);

      const server = await startServer(t, { data: first.data });
      const { gm_token: gm, seat_token: seat } = await succeed(server, id, request);
      assert.equal(stored(), after);
      if (["openTable", "replaceGmToken"].includes(id)) await succeed(server, "showParty", { token: gm });
      if (["takeSeat", "replaceSeatToken"].includes(id)) await succeed(server, "showSeat", { token: seat });
      const file = readFileSync(join(first.data, "muster.db"));
      for (const secret of [gm, seat, request.headers["Idempotency-Key"]].filter(Boolean))
        assert.ok(!file.includes(secret));

      await refused(call(server, id, { ...request, headers: keyed("1") }), 400, "unreadable");
      await refused(call(server, id, { ...request, body: "{} " }), 422, "key_reused");
    });
  }

  test("is the same write whether its key is in quotes or bare", async (t) => {
    const server = await startServer(t);
    const { gm, seat } = await tableInPlay(server);
    const key = randomUUID();
    for (const written of [key, `"${key}"`])
      await succeed(server, "giveAward", { token: gm, body: { arc: 5 }, headers: keyed(written) });
    assert.equal((await succeed(server, "showSeat", { token: seat })).seat.arc.awarded, 6);
  });

  test("is made once when its copies arrive together", async (t) => {
    const server = await startServer(t);
    const { gm, join } = await tableInPlay(server);
    const request = { token: join, body: { player: "Cai" }, headers: keyed() };
    const answers = await Promise.all([1, 2, 3, 4].map(() => succeed(server, "takeSeat", request)));
    assert.equal(new Set(answers.map(({ seat_token }) => seat_token)).size, 1);
    assert.equal((await succeed(server, "showParty", { token: gm })).seats_dealt, 3);
  });

  test("gives the new token to its sender alone, whatever the others write meanwhile", async (t) => {
    const server = await startServer(t);
    const { gm, seat } = await tableInPlay(server);
    const headers = keyed();
    const { gm_token } = await succeed(server, "replaceGmToken", { token: gm, headers });
    for (let revision = 1; revision <= 101; revision++) {
      const character = { ...sampleBodies.sharePlay.character, condition: { fatigue: revision } };
      await succeed(server, "sharePlay", { token: seat, body: { revision, character }, headers: keyed() });
    }
    assert.equal(sql(server.data, "SELECT count(*) FROM receipts"), "101\n");
    assert.equal((await succeed(server, "replaceGmToken", { token: gm, headers })).gm_token, gm_token);
    await refused(call(server, "replaceGmToken", { token: gm, headers: keyed() }), 401, "unknown_token");
    await refused(call(server, "replaceGmToken", { token: seat, headers }), 403, "wrong_token");

    await succeed(server, "replaceGmToken", { token: gm_token });
    await refused(call(server, "replaceGmToken", { token: gm, headers }), 401, "unknown_token");
  });
});
