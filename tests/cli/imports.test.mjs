import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { root } from "../support/muster.mjs";

test("the check of the app's imports finds a circle, a feature that the editor imports, and a way past an index", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "muster-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "main.tsx": 'import "./dice";',
    "dice/index.ts": 'import type { A } from "../ui/a";',
    "dice/cup.ts": "",
    "cards/index.ts": 'import "../dice"; import "../dice/cup";',
    "editor/editor.tsx": 'const dice = import("../dice");',
    "ui/a.ts": 'export * from "./b";',
    "ui/b.tsx": 'import "./a";',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const script = join(root, "scripts/check-imports.mjs");
  const { status, stderr } = spawnSync(process.execPath, [script, folder], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(
    stderr,
    /^editor\/editor.tsx imports dice\/index.ts: .*\ncards\/index.ts imports dice\/cup.ts: .*\nA circle of imports: ui\/a.ts → ui\/b.tsx → ui\/a.ts\n$/,
  );
});
