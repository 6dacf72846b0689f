// Time and memory, from start to exit, for a character and for tables that are many times the usual size.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { program, root } = await import("../tests/support/muster.mjs");

const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const soldier = read("examples/soldier.json");
const shipped = Object.assign(
  {},
  ...readdirSync(join(root, "rules/swords")).map((name) => read(`rules/swords/${name}`)),
);
const copies = (times, copy) => Array.from({ length: times }, (_, number) => copy(number)).flat();

const withLongLists = (times) => ({
  ...soldier,
  ...Object.fromEntries(
    ["boons", "banes", "packets", "inventory", "talents"].map((key) => [
      key,
      copies(times, () => soldier[key]),
    ]),
  ),
});

/** A patch that adds copies of each row. Ten catalogues would be past the limit of 2,000 rows. */
function enlarged(table) {
  const rows = (number) =>
    Object.entries(shipped[table]).map(([id, row]) => [
      `${id}-copy-${number}`,
      { ...row, name: `${row.name} copy ${number}` },
    ]);
  return [table, Object.fromEntries(copies(table === "items" ? 4 : 9, rows))];
}
const tables = Object.fromEntries(
  ["races", "boons", "banes", "packets", "schools", "talents", "items"].map(enlarged),
);

const folder = mkdtempSync(join(tmpdir(), "muster-large-"));
const file = join(folder, "character.json");
for (const [title, character] of Object.entries({
  "The soldier": soldier,
  "His lists 10 times": withLongLists(10),
  "His lists 100 times": withLongLists(100),
  "Tables 10 times, the catalogue 5": { ...soldier, rules: { ...soldier.rules, tables } },
})) {
  writeFileSync(file, JSON.stringify(character));
  const figures = ["form", "sheet", "plan", "fix", "finish"].map((command) => {
    const start = performance.now();
    const { status, stderr } = spawnSync("time", ["--quiet", "--format=%M", program, command, file], {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    const milliseconds = performance.now() - start;
    if (status !== 0 && status !== 1) throw new Error(`${command} failed: ${stderr}`);
    return `${command} ${milliseconds.toFixed(0)} ms, ${(/\d+(?=\n$)/.exec(stderr)[0] / 1000).toFixed(0)} MB`;
  });
  console.log(`${title}: ${figures.join("; ")}`);
}
rmSync(folder, { recursive: true });
