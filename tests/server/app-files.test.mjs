import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { root } from "../support/muster.mjs";
import { exchange, head, startServer } from "../support/server.mjs";

const folder = join(root, "build/web");
const files = readdirSync(folder, { recursive: true }).filter((name) =>
  statSync(join(folder, name)).isFile(),
);
const engine = files.find((name) => name.endsWith(".wasm"));

describe("the app inside the server", () => {
  test("is every built file, byte for byte, compressed or not", async (t) => {
    const server = await startServer(t);
    for (const name of files.filter((name) => name !== "index.html")) {
      for (const encoding of ["gzip", "identity"]) {
        const response = await fetch(server.url + name, { headers: { "Accept-Encoding": encoding } });
        assert.ok(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(folder, name))), name);
        assert.notEqual(response.headers.get("Content-Type"), "application/octet-stream", name);
        if (name === engine) assert.equal(response.headers.get("Content-Encoding") ?? "identity", encoding);
      }
    }
  });

  test("has a page that is marked as served, and may not be framed", async (t) => {
    const response = await fetch((await startServer(t)).url);
    const mark = '<meta name="muster-server" content="api/v1/">';
    const built = readFileSync(join(folder, "index.html"), "utf8");
    assert.equal(await response.text(), built.replace("</head>", `${mark}</head>`));
    assert.match(
      response.headers.get("Content-Security-Policy"),
      /default-src 'none'.*frame-ancestors 'none'/,
    );
  });

  test("lets a browser keep what cannot change, and ask again about the rest", async (t) => {
    const server = await startServer(t);
    assert.match(
      (await fetch(server.url + engine, { method: "HEAD" })).headers.get("Cache-Control"),
      /immutable/,
    );
    for (const path of ["/", "/sw.js"]) {
      const { headers } = await fetch(new URL(path, server.url));
      assert.equal(headers.get("Cache-Control"), "no-cache");
      const again = (tag) => exchange(server, head("GET", path, { "If-None-Match": tag }));
      assert.equal((await again(headers.get("ETag"))).status, 304);
      assert.equal((await again('W/"0"')).status, 200);
    }
  });

  test("serves nothing else", async (t) => {
    const server = await startServer(t);
    for (const path of ["/muster.db", "/assets/", "/assets/../index.html", `${server.data}/muster.db`]) {
      assert.equal((await exchange(server, head("GET", path))).status, 404, path);
    }
  });
});
