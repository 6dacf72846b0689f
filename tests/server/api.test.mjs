// One file, because its last test asks what all the others have seen.
import { describe, test } from "node:test";
import assert from "node:assert/strict";
import { Validator } from "@seriousme/openapi-schema-validator";
import { description, operations, seen, succeed } from "../support/api.mjs";
import { startServer } from "../support/server.mjs";
import "./api/check.mjs";
import "./api/fights.mjs";
import "./api/host.mjs";
import "./api/limits.mjs";
import "./api/play.mjs";
import "./api/retries.mjs";
import "./api/storage.mjs";
import "./api/tables.mjs";
import "./api/tokens.mjs";

describe("openapi.json", () => {
  test("is valid OpenAPI, and the server sends it", async (t) => {
    assert.deepEqual(await new Validator().validate(structuredClone(description)), { valid: true });
    const server = await startServer(t);
    assert.deepEqual(await succeed(server, "describe"), description);
    assert.deepEqual(await succeed(server, "health"), { status: "ok" });
  });

  test("lists every method that the server takes at each path", async (t) => {
    const server = await startServer(t);
    for (const path of Object.keys(description.paths)) {
      const response = await fetch(new URL(path.replace("{number}", "1"), server.url), { method: "PATCH" });
      const allowed = response.headers.get("Allow").split(", ");
      const described = operations.filter((operation) => operation.path === path).map(({ method }) => method);
      assert.equal(response.status, 405);
      assert.deepEqual(allowed.filter((method) => method !== "HEAD").sort(), described.sort());
    }
  });

  test("describes no answer that these tests have not seen", () => {
    const described = operations.flatMap(({ operationId, responses }) =>
      Object.keys(responses).map((status) => `${operationId} ${status}`),
    );
    assert.deepEqual(
      described.filter((answer) => !seen.has(answer)),
      [],
    );
  });
});
