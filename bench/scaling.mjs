// How `check` grows with boons that house rules add, each advanced in play. The limit is 15 times for ten times.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { program, root } = await import("../tests/support/muster.mjs");

const soldier = JSON.parse(readFileSync(join(root, "examples/soldier.json"), "utf8"));
const folder = mkdtempSync(join(tmpdir(), "muster-scaling-"));

/** The soldier's own boons have to fit in the list too. */
function withBoonsInPlay(count) {
  const ids = Array.from({ length: count - soldier.boons.length }, (_, at) => `knack-${at}`);
  const boons = Object.fromEntries(ids.map((id, at) => [id, { name: `Knack ${at}`, costs: [1] }]));
  const history = ids.map((id) => ({ do: "advance", field: `boons.${id}`, arc: 0 }));
  return { ...soldier, rules: { ...soldier.rules, tables: { boons } }, history };
}

function leastMilliseconds(character) {
  const file = join(folder, "character.json");
  writeFileSync(file, JSON.stringify(character));
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, ["check", file], { encoding: "utf8" });
    if (status !== 0) throw new Error(`check failed: ${stdout}${stderr}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

try {
  const [few, many] = [200, 2000].map((count) => leastMilliseconds(withBoonsInPlay(count)));
  console.log(
    `check with 200 and 2,000 boons advanced in play: ${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
