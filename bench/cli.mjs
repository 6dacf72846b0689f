// Times the release program from outside: its start, `check` on files of 100,000 characters, and `arena roll`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { cases, root } from "../tests/support/muster.mjs";

const program = join(root, "build/release/muster");
const count = 100_000;
const folder = mkdtempSync(join(tmpdir(), "muster-bench-"));
const characters = cases("swords").map(({ character }) => character);
const { tables } = JSON.parse(readFileSync(join(root, "tests/cases/hedge-magic.json"), "utf8"));

const rulesOfLine = {
  "default rules": () => undefined,
  "options that differ by line": (line) => ({
    edition: line % 2 ? "beta-2.0" : "release-1.0",
    options: { skill_points_per_int: line % 5, packet_policy: ["lenient", "pennywise", "choosy"][line % 3] },
  }),
  "a table patch on every line": () => ({ tables }),
};

function timeStream(title, items, args) {
  const { stderr, status } = spawnSync("time", ["--quiet", "--format=%e %M", program, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0 && status !== 1) throw new Error(`${title} failed: ${stderr}`);
  const [seconds, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  console.log(`${title}: ${Math.round(items / seconds)} a second, ${(kilobytes / 1000).toFixed(1)} MB`);
}

function timeCheck(title, rulesOf) {
  const file = join(folder, "characters.jsonl");
  const line = (_, at) => JSON.stringify({ ...characters[at % characters.length], rules: rulesOf(at) });
  writeFileSync(file, Array.from({ length: count }, line).join("\n"));
  timeStream(`check, ${title}`, count, ["check", "--json", file]);
}

function timeStart() {
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    const { status } = spawnSync(program, ["check", join(root, "examples/soldier.json")], {
      stdio: "ignore",
    });
    if (status !== 0) throw new Error("check failed");
    return performance.now() - start;
  });
  console.log(
    `check one character, start to exit: ${times.sort((a, b) => a - b)[50].toFixed(1)} ms (median)`,
  );
}

try {
  timeStart();
  for (const [title, rulesOf] of Object.entries(rulesOfLine)) timeCheck(title, rulesOf);
  timeStream("arena roll, a million sheets", 1e6, ["arena", "roll", "--count", "1000000", "--json"]);
} finally {
  rmSync(folder, { recursive: true });
}
