// Checks that the imports of web/src point one way: no circle, no feature imported by the app's base, and a
// feature reached only through its index.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

import typescript from "typescript";

const root = process.argv[2] ?? "web/src";

/** Any other folder is a feature. */
const baseFolders = ["lib", "engine", "store", "ui", "styles", "roster", "editor"];
const inFeature = (file) => file.includes("/") && !baseFolders.includes(file.split("/")[0]);

function importsOf(file) {
  const { importedFiles } = typescript.preProcessFile(readFileSync(join(root, file), "utf8"));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => join(root, dirname(file), fileName))
    .flatMap((path) => [".ts", ".tsx", "/index.ts", "/index.tsx"].map((ending) => path + ending))
    .filter(existsSync)
    .map((path) => relative(root, path))
    .filter((path) => !path.startsWith(".."));
}

const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const imports = new Map(files.map((file) => [file, importsOf(file)]));
const faults = [];

for (const [file, imported] of imports) {
  if (file === "main.tsx" || inFeature(file)) continue;
  for (const target of imported.filter(inFeature))
    faults.push(`${file} imports ${target}: only main.tsx and other features may import a feature.`);
}

const folderOf = (file) => file.split("/")[0];
const isIndex = (file) => /^[^/]+\/index\.tsx?$/.test(file);
for (const [file, imported] of imports) {
  for (const target of imported.filter(inFeature)) {
    if (folderOf(target) !== folderOf(file) && !isIndex(target))
      faults.push(`${file} imports ${target}: a feature is reached only through its index.`);
  }
}

const cleared = new Set();
function findCircles(file, trail) {
  if (cleared.has(file)) return;
  if (trail.includes(file)) {
    faults.push(`A circle of imports: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
    return;
  }
  for (const target of imports.get(file) ?? []) findCircles(target, [...trail, file]);
  cleared.add(file);
}
for (const file of files) findCircles(file, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
