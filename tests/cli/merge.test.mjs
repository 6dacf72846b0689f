import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, program, root, scratch, succeed } from "../support/muster.mjs";

/** Three copies of the veteran, two of them edited. */
function versions(t, ourEdits, theirEdits) {
  const folder = scratch(t);
  const paths = ["base", "ours", "theirs"].map((name) => join(folder, `${name}.json`));
  for (const path of paths) copyFileSync(join(root, "examples/veteran.json"), path);
  succeed(["set", paths[1], ...ourEdits]);
  succeed(["set", paths[2], ...theirEdits]);
  return paths;
}

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const award = (arc) => `history+={"do": "award", "arc": ${arc}}`;

test("changes to different things both hold", (t) => {
  const paths = versions(t, ["name=Aude", award(1)], ["condition.fatigue=2", award(1)]);
  const merged = JSON.parse(succeed(["merge", ...paths]));
  assert.deepEqual([merged.name, merged.condition.fatigue], ["Aude", 2]);
  assert.equal(merged.history.length, read(paths[0]).history.length + 2);
});

test("where both changed one thing ours stands, both are told, and the status is 1", (t) => {
  const paths = versions(t, ["condition.fatigue=3"], ["condition.fatigue=4", "name=Aude"]);
  const { status, stderr } = muster(["merge", ...paths, "-o", paths[1]]);
  assert.equal(status, 1);
  assert.match(stderr, /Fatigue.*\n +Ours: +3\n +Theirs: 4/);
  assert.deepEqual([read(paths[1]).name, read(paths[1]).condition.fatigue], ["Aude", 3]);
});

test("house rules merge, and a file of another kind or an unreadable one is named", (t) => {
  const paths = versions(t, ["name=A"], ["name=B"]);
  const write = (at, races) =>
    writeFileSync(paths[at], JSON.stringify({ edition: "beta-2.0", tables: { races } }));
  write(1, { goblin: null });
  assert.match(
    muster(["merge", ...paths]).stderr,
    /theirs\.json is a character and .*ours\.json holds house rules/,
  );
  write(0, {});
  write(2, { dwarf: null });
  assert.deepEqual(JSON.parse(succeed(["merge", ...paths])).tables.races, { goblin: null, dwarf: null });
  write(2, { dwarf: { tier: "high" } });
  const { status, stderr } = muster(["merge", ...paths, "-o", paths[1]]);
  assert.deepEqual([status, read(paths[1]).tables.races], [2, { goblin: null }]);
  assert.match(stderr, /theirs\.json: tables\.races\.dwarf\.tier/);
});

test("it serves as git's merge driver", (t) => {
  const cwd = scratch(t);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.org", ...args], {
      cwd,
      stdio: "pipe",
    });
  const file = join(cwd, "aldith.json");
  const commit = (edit) => {
    succeed(["set", file, edit]);
    git("add", ".");
    git("commit", "-m", edit);
  };
  git("init", "-b", "one");
  git("config", "merge.muster.driver", `'${program}' merge %O %A %B -o %A`);
  writeFileSync(join(cwd, ".gitattributes"), "*.json merge=muster\n");
  copyFileSync(join(root, "examples/veteran.json"), file);
  commit("name=Aldith");
  git("branch", "two");
  commit(award(100));
  git("switch", "two");
  commit(award(200));
  git("merge", "one");
  assert.deepEqual(
    read(file)
      .history.slice(-2)
      .map(({ arc }) => arc),
    [100, 200],
  );
});

test("fold keeps the sheet, and the whole journal beside the file", (t) => {
  const [, path] = versions(t, [award(1)], [award(1)]);
  const sheet = () => JSON.parse(succeed(["form", path, "--json"])).sheet;
  const [before, whole] = [sheet(), read(path)];
  succeed(["fold", path, "--keep", "2"]);
  assert.deepEqual(sheet(), before);
  assert.ok(read(path).history.length < whole.history.length);
  assert.deepEqual(read(path.replace(".json", ".journal-1.json")), whole);
});

test("set says so when an entry is there already", (t) => {
  const entry = 'history+={"do": "award", "arc": 1, "id": "once"}';
  const [, path] = versions(t, [entry], [entry]);
  assert.match(muster(["set", path, entry]).stderr, /Nothing changed/);
});
