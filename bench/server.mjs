// Checks a second on loopback: wrk posts a whole character on 32 connections while 500 more sit idle.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { root, scratch } = await import("../tests/support/muster.mjs");
const { head, openSocket, startServer } = await import("../tests/support/server.mjs");

const seconds = 10;
const character = join(root, "examples/soldier.json");
const script = `
wrk.method = "POST"
wrk.body = io.open(os.getenv("CHARACTER")):read("*a")
function done(summary, latency)
  local errors = summary.errors
  print(string.format("FIGURES %d %d %d %d", summary.requests, summary.duration, latency:percentile(99),
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end`;

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
try {
  const server = await startServer(run);
  const url = `${server.url}api/v1/check`;
  const report = await (await fetch(url, { method: "POST", body: readFileSync(character) })).json();
  assert.ok(report.valid);
  const idle = [];
  while (idle.length < 500) idle.push(await openSocket(server));

  const scriptFile = join(scratch(run), "check.lua");
  writeFileSync(scriptFile, script);
  const output = execFileSync("wrk", ["-t1", "-c32", `-d${seconds}s`, "-s", scriptFile, url], {
    encoding: "utf8",
    env: { ...process.env, CHARACTER: character },
  });
  const [checks, microseconds, slowest, failures] = /FIGURES (.*)/.exec(output)[1].split(" ").map(Number);
  assert.equal(failures, 0, output);

  const peakKilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1];
  const [userTicks, systemTicks] = readFileSync(`/proc/${server.pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .map(Number);
  for (const { socket } of idle) socket.write(head("GET", "/healthz"));
  for (const { closed } of idle)
    assert.match(await closed, /^HTTP\/1.1 200 /, "an idle connection was dropped");

  console.log(`Checks a second     ${Math.round((checks / microseconds) * 1e6)} (target: at least 5000)`);
  console.log(`99th percentile     ${(slowest / 1000).toFixed(1)} ms (target: under 20 ms)`);
  console.log(`Peak memory         ${((peakKilobytes * 1024) / 1e6).toFixed(1)} MB (target: under 100 MB)`);
  console.log(`Server CPU a check  ${Math.round(((userTicks + systemTicks) * 1e4) / checks)} µs`);
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
