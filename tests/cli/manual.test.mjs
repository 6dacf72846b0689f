// Holds the manual to the program and the code: its commands run, and its links, pictures and names exist.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { test } from "node:test";

import { marked } from "marked";

import { anchorOf, pageFiles } from "../../web/manual.js";
import { writeInstallWithSaves } from "../support/arena-saves.mjs";
import { fullSheet, serialize } from "../support/builder-save.mjs";
import { build, root, scratch } from "../support/muster.mjs";
import { startServer } from "../support/server.mjs";

const read = (path) => readFileSync(resolve(root, path), "utf8");
const readme = join(root, "README.md");
const pages = [readme, ...pageFiles()];

function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(file)), (token) => void found.push(token));
  return found.filter(({ type }) => types.includes(type));
}

const blocksOf = (file, language) =>
  tokensOf(file, "code").flatMap(({ lang, text }) => (lang === language ? text : []));

const sourcesIn = (ending, ...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => ending.test(name))
      .map((name) => read(join(folder, name))),
  );

/** These commands are not run. */
const notRun = [
  // They need root, and would change this machine.
  /\bsudo /,
  // They build Muster, as ./test and scripts/test-install do themselves.
  /^(\.\/run|\.\/test|scripts\/package|npm ci|cmake)\b/,
  // It would open a port to the network.
  /^muster serve --host 0\.0\.0\.0$/,
];

/** What the manual takes its reader to have. */
function furnish(folder, commands) {
  const examples = {
    ysolde: "soldier",
    talin: "battlemage",
    "last-week": "thief",
    laptop: "thief",
    phone: "thief",
  };
  const files = {
    ...Object.fromEntries(
      Object.entries(examples).map(([name, example]) => [`${name}.json`, read(`examples/${example}.json`)]),
    ),
    "our-rules.json": blocksOf("docs/reference/house-rules-file.md", "json")[0],
    "polearms.csv": blocksOf("docs/reference/house-rules.md", "csv")[0],
    "huscarl.txt": serialize(fullSheet()),
  };
  for (const [name, text] of Object.entries(files))
    if (!commands.some((command) => command.includes(`-o ${name}`))) writeFileSync(join(folder, name), text);
  writeInstallWithSaves(join(folder, "ARENA"));
  spawnSync("git", ["init", "--quiet"], { cwd: folder, env: { PATH: process.env.PATH } });
}

for (const page of pages) {
  const commands = blocksOf(page, "sh")
    .flatMap((block) => block.split("\n"))
    .filter((command) => !notRun.some((pattern) => pattern.test(command)));
  if (commands.length === 0) continue;
  test(`the commands of ${relative(root, page)} run, in order`, async (t) => {
    const folder = scratch(t);
    furnish(folder, commands);
    // The reader's server has the usual port and folder. Ours takes a free port.
    const server =
      basename(page) === "server.md" && (await startServer(t, { data: join(folder, ".local/share/muster") }));
    for (const command of commands) {
      const [, posted, path] =
        /^curl --data-binary @(\S+) http:\/\/127\.0\.0\.1:7460\/(\S+)$/.exec(command) ?? [];
      if (posted) {
        // The tests do not install curl, so its request is made here.
        const answer = await fetch(server.url + path, { method: "POST", body: read(join(folder, posted)) });
        assert.equal(answer.status, 200, command);
        continue;
      }
      assert.doesNotMatch(command, /\bcurl |^muster serve/, "it must keep to this test's own server");
      const { status, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", command], {
        cwd: folder,
        env: { HOME: folder, PATH: `${build}:${process.env.PATH}` },
        encoding: "utf8",
        maxBuffer: 1 << 26,
      });
      assert.equal(status, 0, `${command}\n${stderr}`);
    }
  });
}

test("every block of code names its language, so that no command goes unrun", () => {
  for (const page of pages) for (const { lang, text } of tokensOf(page, "code")) assert.ok(lang, text);
});

test("every link leads to a file and a heading, and every page and picture is linked", () => {
  const linked = new Set();
  for (const page of pages) {
    for (const { href } of tokensOf(page, "link", "image")) {
      if (href.startsWith("https:")) continue;
      const [path, anchor] = href.split("#");
      const target = path ? resolve(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${href}`);
      if (anchor) assert.ok(hasHeading(target, anchor), `${page}: ${href}`);
      if (page === readme || !target.endsWith(".md")) linked.add(target);
    }
  }
  const pictures = readdirSync(join(root, "docs/pictures")).map((name) => join(root, "docs/pictures", name));
  for (const file of [...pageFiles(), ...pictures]) assert.ok(linked.has(file), file);
});

function hasHeading(page, anchor) {
  return tokensOf(page, "heading").some(({ text }) => anchorOf(text) === anchor);
}

test("each of the app's links into Help leads to one page", () => {
  const byName = new Map(pageFiles().map((file) => [basename(file, ".md"), file]));
  assert.equal(byName.size, pageFiles().length);
  const code = sourcesIn(/\.tsx?$/, "web/src").join("\n");
  for (const [link, name, anchor] of code.matchAll(/#\/help\/([a-z-]+)(?:\/([a-z-]+))?/g))
    assert.ok(byName.has(name) && (!anchor || hasHeading(byName.get(name), anchor)), link);
});

test("each function and test in the table of formulas exists", () => {
  const code = sourcesIn(/\.[ch]pp$/, "src/swords/sections", "src/arena");
  const tests = sourcesIn(/\.cpp$/, "tests/swords", "tests/arena").join("\n");
  const namesIn = (cell) => cell.tokens.flatMap(({ type, text }) => (type === "codespan" ? text : []));
  const [{ rows }] = tokensOf("docs/internals/formulas.md", "table");
  for (const [formula, functions, tested] of rows) {
    assert.ok(namesIn(functions).length > 0 && namesIn(tested).length > 0, formula.text);
    for (const name of namesIn(functions)) {
      const [own, type] = name.split("::").reverse();
      const declared = new RegExp(`^ *(?!return )[\\w:<>& ]+[\\w>&] ${own}\\(`, "m");
      const holds = (text) =>
        declared.test(text) && (!type || new RegExp(`(class|struct) ${type} `).test(text));
      assert.ok(code.some(holds), name);
    }
    for (const name of namesIn(tested)) assert.ok(tests.includes(`TEST(${name.replace(".", ", ")})`), name);
  }
});
