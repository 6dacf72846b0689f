// Makes over 100,000 NPCs with `muster npc`, has `muster check` judge them, and counts how many differ.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { jsonLines, muster, program } = await import("../tests/support/muster.mjs");

const tables = JSON.parse(muster(["list", "swords", "--json"]).stdout);
const folder = mkdtempSync(join(tmpdir(), "muster-npcs-"));
const tally = { made: 0, illegal: 0, unspent: 0, refusedRequests: 0 };
const different = new Set();
const roles = Object.keys(tables.roles);

for (const edition of Object.keys(tables.editions)) {
  const rules = join(folder, `${edition}.json`);
  writeFileSync(rules, JSON.stringify({ edition }));
  for (const level of Object.keys(tables.power_levels)) {
    for (const race of Object.keys(tables.races)) {
      const runs = roles.map((role) =>
        muster([
          ...["npc", "--json", "--count", "133", "--seed", `${edition} ${level} ${race} ${role}`],
          ...["--rules", rules, "--power-level", level, "--race", race, "--role", role],
        ]),
      );
      tally.refusedRequests += runs.filter(({ status }) => status !== 0).length;
      const input = runs.map(({ stdout }) => stdout).join("");
      if (!input) continue;
      for (const { valid, warnings } of jsonLines(muster(["check", "-", "--json"], { input }).stdout)) {
        tally.made++;
        if (!valid) tally.illegal++;
        if (warnings?.some(({ code }) => code === "unspent")) tally.unspent++;
      }
      for (const npc of jsonLines(input))
        different.add(
          createHash("sha1")
            .update(JSON.stringify({ ...npc, name: "" }))
            .digest("base64"),
        );
    }
  }
}
rmSync(folder, { recursive: true });
console.log({ ...tally, differInMoreThanName: `${((100 * different.size) / tally.made).toFixed(3)}%` });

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
