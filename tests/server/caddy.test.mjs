// A whole table behind Debian's Caddy: on loopback, with Caddy's own certificate, compressed, and under a path.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

import { call, handIn, openTable, refused, sampleBodies, succeed } from "../support/api.mjs";
import { cut, soldier, startFight } from "../support/fight.mjs";
import { scratch } from "../support/muster.mjs";
import { startServer } from "../support/server.mjs";

/** From `encode` on, it is what a host writes. The lines before it keep the test to itself. */
const caddyfile = (port, musterPort) => `{
  admin off
  skip_install_trust
  auto_https disable_redirects
}
localhost:${port} {
  bind 127.0.0.1
  tls internal
  encode zstd gzip
  redir /muster /muster/
  handle_path /muster/* {
    reverse_proxy 127.0.0.1:${musterPort}
  }
}
`;

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

/** A fetch like that of a page from the same site, in a browser that trusts only the authority in `caFile`. */
const fetchTrusting =
  (caFile) =>
  async (url, { method, headers, body } = {}) => {
    const sent = request(url, {
      ...{ method, family: 4, ca: readFileSync(caFile) },
      headers: { Origin: new URL(url).origin, "Accept-Encoding": "gzip", ...headers },
    });
    const [answer] = await once(sent.end(body), "response");
    const bytes = await buffer(answer);
    const plain = answer.headers["content-encoding"] === "gzip" && bytes.length ? gunzipSync(bytes) : bytes;
    return new Response(plain.length ? plain : null, { status: answer.statusCode, headers: answer.headers });
  };

/** Gives the `url` and `fetch` of a new server as seen through a new Caddy, and its `host` token. */
async function startBehindCaddy(t) {
  const port = await freePort();
  const url = `https://localhost:${port}/muster/`;
  const server = await startServer(t, { args: ["--url", url] });
  let stop;
  t.after(() => stop?.());
  const home = scratch(t);
  writeFileSync(join(home, "Caddyfile"), caddyfile(port, server.port));
  const caddy = spawn("caddy", ["run", "--config", "Caddyfile"], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(caddy, "spawn");
  const closed = once(caddy, "close");
  stop = () => caddy.kill("SIGKILL") && closed;
  let log = "";
  caddy.stderr.setEncoding("utf8").on("data", (text) => (log += text));

  const fetch = fetchTrusting(join(home, "caddy/pki/authorities/local/root.crt"));
  // It listens before it has made its certificate.
  while (!(await fetch(`${url}healthz`).catch(() => null))) {
    assert.equal(caddy.exitCode, null, log);
    await sleep(50, null, { signal: t.signal });
  }
  return { url, fetch, host: readFileSync(join(server.data, "host-token"), "utf8").trim() };
}

test("behind Caddy", { timeout: 120_000 }, async (t) => {
  const site = await startBehindCaddy(t);

  await t.test("the app and all that its page names are found under the path", async () => {
    const bare = await site.fetch(site.url.slice(0, -1));
    assert.deepEqual([bare.status, bare.headers.get("Location")], [302, "/muster/"]);
    const page = await (await site.fetch(site.url)).text();
    const named = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path]) => path);
    assert.ok(named.some((path) => path.endsWith(".js")));
    for (const path of [...named, "sw.js"]) {
      const url = new URL(path, site.url);
      assert.ok(url.href.startsWith(site.url), path);
      const answer = await site.fetch(url);
      assert.equal(answer.status, 200, path);
      assert.ok((await answer.arrayBuffer()).byteLength > 0, path);
    }
  });

  await t.test("a table starts only with the host's token, though the proxy is on loopback", async () => {
    const body = sampleBodies.openTable;
    await refused(call(site, "openTable", { body }), 401, "needs_host");
    const headers = { Origin: "https://other.example" };
    await refused(call(site, "openTable", { token: site.host, body, headers }), 403, "wrong_origin");
  });

  await t.test("players join, hand in, fight and are rewarded, and an idle poll stays empty", async () => {
    const players = ["Ann", "Bo"];
    const { gm, seats } = await openTable(site, { host: site.host, players, rules: soldier.rules });
    for (const token of seats) await handIn(site, token, 0, soldier);
    const verdict = { version: 1, table_version: 1, status: "approved" };
    const party = await succeed(site, "giveVerdict", { token: gm, number: 1, body: verdict });
    assert.deepEqual(party.addresses, [site.url]);

    const { headers } = await call(site, "showSeat", { token: seats[0] });
    assert.equal(headers.get("Content-Encoding"), "gzip");
    const poll = () =>
      call(site, "showSeat", { token: seats[0], headers: { "If-None-Match": headers.get("ETag") } });
    assert.equal((await poll()).status, 304);

    const fight = startFight(players);
    fight.act({ do: "round" });
    fight.act({ do: "wound", target: fight.keys[0], wound: cut });
    await fight.keep(site, gm);
    await succeed(site, "tellRoll", { token: seats[1], body: { text: "A miss" } });
    await succeed(site, "giveAward", { token: gm, body: { arc: 3 } });
    const { seat, fight: shown, rolls } = (await poll()).body;
    assert.deepEqual([seat.status, shown.round, rolls[0].text], ["approved", 2, "Bo: A miss"]);
    const body = { revision: seat.revision, character: seat.character };
    await succeed(site, "sharePlay", { token: seats[0], body });
    const [ann] = (await succeed(site, "showParty", { token: gm })).seats;
    assert.deepEqual(
      ann.awards.map(({ entry, arrived }) => [entry.do, arrived]),
      [
        ["wound", true],
        ["award", true],
      ],
    );
    const { encounter } = await succeed(site, "showEncounter", { token: gm, number: 1 });
    assert.deepEqual(encounter, fight.next().encounter);
    await succeed(site, "closeTable", { token: gm });
    await refused(poll(), 401, "unknown_token");
  });
});
