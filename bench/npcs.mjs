// Makes over 100,000 NPCs with `muster npc`, counts what a GM would object to, and how many differ.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { muster, program } = await import("../tests/support/muster.mjs");
const { fighters, survey } = await import("../tests/support/npc-sense.mjs");

const tables = JSON.parse(muster(["list", "swords", "--json"]).stdout);
const folder = mkdtempSync(join(tmpdir(), "muster-npcs-"));
const tally = { made: 0, refusedRequests: 0, objections: {}, fightersNoBetterThanScholars: [] };
const different = new Set();
const medianPools = {};
// The usual mix of races, and then each by name.
const races = [["", 400], ...Object.keys(tables.races).map((race) => [race, 40])];

for (const edition of Object.keys(tables.editions)) {
  const rules = join(folder, `${edition}.json`);
  writeFileSync(rules, JSON.stringify({ edition }));
  for (const level of Object.keys(tables.power_levels)) {
    const pools = (medianPools[`${edition} ${level}`] = {});
    for (const [race, count] of races) {
      for (const role of Object.keys(tables.roles)) {
        const seen = survey(tables, role, [
          ...["--count", String(count), "--seed", `${edition} ${level} ${race} ${role}`],
          ...["--rules", rules, "--power-level", level, "--race", race],
        ]);
        if (!seen) {
          tally.refusedRequests++;
          continue;
        }
        tally.made += count;
        if (!race) pools[role] = seen.pool;
        for (const objection of seen.objections)
          tally.objections[objection] = (tally.objections[objection] ?? 0) + 1;
        for (const npc of seen.files)
          different.add(
            createHash("sha1")
              .update(JSON.stringify({ ...npc, name: "" }))
              .digest("base64"),
          );
      }
    }
    for (const role of fighters.filter((fighter) => pools[fighter] < pools.scholar + 2))
      tally.fightersNoBetterThanScholars.push(`${edition} ${level} ${role}`);
  }
}
rmSync(folder, { recursive: true });
console.log({ ...tally, differInMoreThanName: `${((100 * different.size) / tally.made).toFixed(3)}%` });
console.log("Median combat pool, after load:");
console.table(medianPools);

for (const count of ["1000", "100000"]) {
  const { stderr } = spawnSync(
    "time",
    [
      "-f",
      "%U s of processor time, %M KB at most",
      program,
      "npc",
      "--json",
      "--seed",
      "1",
      "--count",
      count,
    ],
    {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  console.log(`${count} NPCs as JSON: ${stderr.trim().split("\n").at(-1)}`);
}
