import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { muster, scratch } from "../support/muster.mjs";
import { exchange, head, openSocket, startServer } from "../support/server.mjs";

const mebibyte = 1 << 20;
const chunked = { "Transfer-Encoding": "chunked" };
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;
const post = (headers) => head("POST", "/api/v1/check", headers);
/** The engine's answer to this shows that the whole body reached it. */
const unknownGame = (bytes) => '{"game": "chess"}'.padStart(bytes);
const reachedEngine = /does not know the game/;

// Together, because the first spends its time waiting for the limit on slow clients.
describe("HTTP", { concurrency: true, timeout: 180_000 }, () => {
  test("a client that is slow with its headers or its body gets 408, and holds up nobody", async (t) => {
    const server = await startServer(t);
    const [headers, body] = [await openSocket(server), await openSocket(server)];
    headers.socket.write("GET /healthz HTTP/1.1\r\nX-Slow: ");
    body.socket.write(post({ "Content-Length": 100_000 }));
    const drip = setInterval(() => [headers, body].forEach(({ socket }) => socket.write(" ")), 500);
    t.after(() => clearInterval(drip));
    assert.equal((await exchange(server, head("GET", "/healthz"))).status, 200);
    for (const { closed } of [headers, body]) assert.match(await closed, /^HTTP\/1.1 408 [^]*20 seconds/);
  });

  test("a body may be 1 MiB and no more, whole or in chunks", async (t) => {
    const server = await startServer(t);
    const whole = (bytes) => exchange(server, post({ "Content-Length": bytes }) + unknownGame(bytes));
    const inChunks = (bytes) => {
      const pieces = unknownGame(bytes).match(/.{1,50000}/g);
      return exchange(server, post(chunked) + pieces.map(chunk).join("") + chunk(""));
    };
    for (const send of [whole, inChunks]) {
      assert.match((await send(mebibyte)).text, reachedEngine);
      assert.match((await send(mebibyte + 1)).text, /^HTTP\/1.1 413 [^]*limit of 1 MiB/);
    }
  });

  test("a body that is announced as too large is refused before it is sent", async (t) => {
    const server = await startServer(t);
    assert.equal(
      (await exchange(server, post({ "Content-Length": 1e12, Expect: "100-continue" }))).status,
      413,
    );
    assert.equal((await exchange(server, post(chunked) + "fffffff\r\n")).status, 413);
  });

  test("headers may be 16 KiB and no more, and trailers are bounded too", async (t) => {
    const server = await startServer(t);
    const status = async (bytes) => (await exchange(server, bytes)).status;
    const many = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`X-${at}`, "filler"]));
    assert.equal(await status(head("GET", "/healthz", { "X-Long": "a".repeat(16_000) })), 200);
    assert.equal(await status(head("GET", "/healthz", { "X-Long": "a".repeat(16_400) })), 431);
    assert.equal(await status(head("GET", "/healthz", many)), 431);
    assert.equal(await status(head("GET", `/${"a".repeat(100_000)}`)), 431);
    assert.equal(await status(`${post(chunked)}0\r\nX-Long: ${"a".repeat(100_000)}`), 431);
  });

  test("past 64 MiB of unfinished bodies, a large one gets 503 and a small one is served", async (t) => {
    const server = await startServer(t);
    const clients = await Promise.all(Array.from({ length: 70 }, () => openSocket(server)));
    for (const { socket } of clients)
      socket.write(post({ "Content-Length": mebibyte }) + " ".repeat(mebibyte - 1));
    assert.match(await Promise.race(clients.map(({ closed }) => closed)), /^HTTP\/1.1 503 [^]*64 MiB/);
    assert.match(
      (await exchange(server, post({ "Content-Length": 50 }) + unknownGame(50))).text,
      reachedEngine,
    );
  });

  test("past 2,000 connections, the next gets 503", async (t) => {
    const server = await startServer(t);
    const clients = [];
    while (clients.length < 2000) clients.push(await openSocket(server));
    assert.match((await exchange(server, head("GET", "/healthz"))).text, /^HTTP\/1.1 503 [^]*Retry-After/);
    clients.at(-1).socket.write(head("GET", "/healthz"));
    assert.match(await clients.at(-1).closed, /^HTTP\/1.1 200 /);
  });

  test("what is not HTTP, or could be read in two ways, gets 400", async (t) => {
    const server = await startServer(t);
    for (const bytes of [
      "hello\r\n\r\n",
      head("GET", "/api/v1/openapi.json", { Host: null }),
      head("GET", "/healthz", { host: "localhost" }),
      post({ "Content-Length": "-1" }),
      post({ "Content-Length": 5, ...chunked }) + chunk(""),
      post({ "Transfer-Encoding": "gzip" }),
      post(chunked) + "zz\r\n",
    ]) {
      assert.match((await exchange(server, bytes)).text, /^HTTP\/1.1 400 [^]*"code":"unreadable"/, bytes);
    }
  });

  test("requests on one connection are answered in order, and HEAD has no body", async (t) => {
    const server = await startServer(t);
    const open = { Connection: null };
    const { text } = await exchange(
      server,
      head("HEAD", "/healthz", open) + head("GET", "/api/v1/check", open) + head("GET", "/api/v2/check"),
    );
    assert.deepEqual(text.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 200", "HTTP/1.1 405", "HTTP/1.1 404"]);
    assert.match(text, /\r\n\r\nHTTP\/1.1 405 [^]*Allow: POST\r\n/);
  });

  test("every answer has the date, and HTTP/1.0 is sent no 100 Continue", async (t) => {
    const server = await startServer(t);
    const old = post({ "Content-Length": 50, Expect: "100-continue" }).replace("HTTP/1.1", "HTTP/1.0");
    for (const bytes of [old + unknownGame(50), head("GET", "/healthz"), "hello\r\n\r\n"]) {
      const { text } = await exchange(server, bytes);
      assert.doesNotMatch(text, /100 Continue/);
      const [, date] = /\r\nDate: (.*)\r\n/.exec(text);
      assert.equal(new Date(date).toUTCString(), date);
      assert.ok(Math.abs(Date.now() - Date.parse(date)) < 600_000);
    }
  });

  test("another website is refused, by Host and by Origin", async (t) => {
    const server = await startServer(t, { args: ["--url", "https://Muster.example:443/play"] });
    const here = `127.0.0.1:${server.port}`;
    for (const [Host, Origin, status] of [
      [here, null, 200],
      [here, `http://${here}`, 200],
      [`LOCALHOST:${server.port}`, `http://localhost:${server.port}`, 200],
      [`[::1]:${server.port}`, null, 200],
      ["muster.example", "https://muster.example", 200],
      [here, "https://muster.example", 200],
      [`other.example:${server.port}`, null, 403],
      [`other.example:${server.port}`, `http://other.example:${server.port}`, 403],
      ["127.0.0.1.other.example", null, 403],
      ["localhost.other.example", null, 403],
      [`${hostname()}.local`, null, 403],
      ["\u00ff", null, 403],
      [here, "http://other.example", 403],
      [here, "https://muster.example.other.example", 403],
      [here, "http://127.0.0.1:1", 403],
      [here, "null", 403],
    ]) {
      const answer = await exchange(server, head("GET", "/api/v1/openapi.json", { Host, Origin }));
      assert.equal((await exchange(server, head("GET", "/healthz", { Host }))).status, 200);
      assert.equal(answer.status, status, `${Host} from ${Origin}`);
      assert.doesNotMatch(answer.text, /Access-Control-Allow/i);
    }
    assert.match(server.output(), /Others reach it at https:\/\/Muster.example:443\/play\/\n/);
  });

  test("SIGTERM finishes the request in flight, closes idle connections and exits with 0", async (t) => {
    const server = await startServer(t);
    const [idle, busy] = [await openSocket(server), await openSocket(server)];
    busy.socket.write(post({ "Content-Length": 50, Expect: "100-continue", Connection: null }));
    await busy.received("100 Continue");
    const stopped = server.stop();
    assert.equal(await idle.closed, "");
    busy.socket.write(unknownGame(50));
    assert.match(await busy.closed, reachedEngine);
    assert.equal(await stopped, 0);
  });

  test("a busy port and bad options are said plainly, and make no database", async (t) => {
    const server = await startServer(t);
    const data = scratch(t);
    for (const [args, message] of [
      [["--port", server.port], new RegExp(`port ${server.port} is already in use.*--port`)],
      [["--port", "70000"], /--port/],
      [["--port", "0", "--url", "muster.example"], /--url: "muster.example" is not a web address/],
    ]) {
      const { status, stderr } = muster(["serve", "--data", data, ...args.map(String)]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
    assert.ok(!existsSync(join(data, "muster.db")));
  });
});
