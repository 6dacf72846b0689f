import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { call, refused, succeed, ysolde } from "../../support/api.mjs";
import { cases, jsonLines, muster } from "../../support/muster.mjs";
import { startServer } from "../../support/server.mjs";

describe("POST /api/v1/check", () => {
  for (const game of ["swords", "arena"]) {
    test(`gives each ${game} case its verdict, in the same report as the command line`, async (t) => {
      const server = await startServer(t);
      const all = cases(game);
      const input = all.map(({ character }) => JSON.stringify(character)).join("\n");
      const reports = await Promise.all(
        all.map(({ character }) => succeed(server, "check", { body: character })),
      );
      assert.deepEqual(reports, jsonLines(muster(["check", "-", "--json"], { input }).stdout));
      for (const [at, { about, expect }] of all.entries()) {
        if ("valid" in expect) assert.equal(reports[at].valid, expect.valid, about);
      }
    });
  }

  test("reads a file as Windows saves it", async (t) => {
    const server = await startServer(t);
    const text = `\ufeff// Mine\r\n${JSON.stringify({ ...ysolde, name: "Źdźbło 李 🐉" })}\r\n`;
    for (const encoding of ["utf8", "utf16le"]) {
      const report = await succeed(server, "check", { body: Buffer.from(text, encoding) });
      assert.deepEqual([report.valid, report.name], [true, "Źdźbło 李 🐉"]);
    }
  });

  test("says where a file is unreadable", async (t) => {
    const server = await startServer(t);
    const check = (body) => refused(call(server, "check", { body }), 400, "unreadable");
    assert.equal((await check('{\n"game": swords}')).problems[0].line, 2);
    assert.equal((await check({ ...ysolde, pcp: { race: "many" } })).problems[0].path, "pcp.race");
    assert.match((await check({ ...ysolde, format: 99 })).error, /format 99.*Update/);
    for (const body of ["", "[]", "[".repeat(100_000), Buffer.from([0x7b, 0xff, 0x7d])]) await check(body);
  });
});
