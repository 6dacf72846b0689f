// How commands grow with a long history. The limit is 15 times for ten times.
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

/** Each talent is judged against the whole character. Most are refused, which makes the character illegal. */
function withTalentsBetween(count) {
  const character = withBoonsInPlay(count);
  const talent = { do: "advance", field: "talents", value: "accuracy", arc: 0 };
  return { ...character, history: character.history.flatMap((boon) => [boon, talent]) };
}

function withNamedSwords(count) {
  const history = Array.from({ length: count - soldier.inventory.length }, (_, at) => ({
    do: "gain",
    item: { id: "longsword", name: `Sword ${at}` },
    paid: 0,
  }));
  return { ...soldier, history };
}

const cases = [
  { what: "boons advanced in play", make: withBoonsInPlay, command: ["check"] },
  { what: "boons, each followed by a talent", make: withTalentsBetween, command: ["check"], exit: 1 },
  { what: "named swords gained", make: withNamedSwords, command: ["set", "condition.fatigue=1"] },
];

function leastMilliseconds({ make, command: [name, ...rest], exit = 0 }, count) {
  const file = join(folder, "character.json");
  const times = Array.from({ length: 7 }, () => {
    writeFileSync(file, JSON.stringify(make(count)));
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, [name, file, ...rest], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (status !== exit) throw new Error(`${name} failed: ${stdout}${stderr}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

try {
  for (const one of cases) {
    const [few, many] = [200, 2000].map((count) => leastMilliseconds(one, count));
    const times = `${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times`;
    console.log(`${one.command[0]} with 200 and 2,000 ${one.what}: ${times}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
