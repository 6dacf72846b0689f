// Writes the app's types for the engine's door, from the declarations in src. See docs/internals/web.md.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const output = process.argv[2] ?? join(root, "build/door/operations.ts");
const sources = readdirSync(join(root, "src"), { recursive: true }).sort();
const textOf = (file) => readFileSync(join(root, "src", file), "utf8");

/** The rows of a file's lists of operations, each with the comment above it. */
function operationsIn(file) {
  const lists = textOf(file).match(/std::to_array<\w*Operation\w*(<\w+>)?>\(.*?\}\);/gs) ?? [];
  return [...lists.join("\n").matchAll(/((?:^ *\/\/\/.*\n)*) *\{"(\w+)",/gm)].map(([, comment, name]) => {
    const [about, ...forms] = comment.replace(/\s*\/\/\/\s*/g, " ").split("@takes");
    const halves = forms.map((form) => form.split("@gives"));
    if (halves.length === 0 || halves.some(({ length }) => length !== 2)) {
      console.error(`src/${file}: "${name}" needs a comment with @takes and then @gives.`);
      process.exitCode = 1;
    }
    const types = halves.map(([takes, gives]) => `{ takes: ${takes.trim()}; gives: ${gives?.trim()} }`);
    return { name, about: about.trim(), types };
  });
}

/** A game may add a form of its own to an operation of all games. */
function memberFor(name, rows) {
  const own = rows.filter((row) => row.name === name);
  const about = own
    .map((row) => row.about)
    .join(" ")
    .trim();
  return `${about && `  /** ${about} */\n`}  ${name}: ${own.flatMap(({ types }) => types).join(" | ") || "never"};\n`;
}

function importOf(file) {
  const names = [...textOf(file).matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name);
  const path = JSON.stringify(join(root, "src", file.replace(".ts", "")));
  return `import type { ${names.join(", ")} } from ${path};\nexport type * from ${path};\n`;
}

const imports = sources.filter((file) => file.endsWith(".ts")).map(importOf);
const rows = sources.filter((file) => file.endsWith(".cpp")).flatMap(operationsIn);
const operations = [...new Set(rows.map(({ name }) => name))].map((name) => memberFor(name, rows));
mkdirSync(dirname(output), { recursive: true });
writeFileSync(
  output,
  `// Written by scripts/write-client.mjs.\n${imports.join("")}\nexport interface Operations {\n${operations.join("")}}\n`,
);
