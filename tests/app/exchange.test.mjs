import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  assertAccessible,
  button,
  characterFile,
  downloaded,
  openFiles,
  phone,
  startApp,
} from "../support/browser.mjs";
import { fullSheet, serialize } from "../support/builder-save.mjs";
import { muster } from "../support/muster.mjs";

const app = await startApp(after);
const save = serialize({ ...fullSheet(), name: "=1+1" });

test("a builder's save opens, and exports, as on the command line", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await openFiles(page, { "save.txt": save });
  await page
    .getByRole("dialog")
    .getByText(/^Edition: /)
    .waitFor();
  await assertAccessible(page, "the notes of an import");
  await button(page, "Close").click();
  const input = await characterFile(page);
  assert.equal(input.replace(/^ {2}"id": .*\n/m, ""), muster(["import", "-"], { input: save }).stdout);

  const exported = (to) => muster(["export", "-", "--to", to], { input }).stdout;
  await button(page, "Share, print and more").click();
  const csv = await downloaded(page, () => button(page, "Export as CSV").click());
  assert.equal(csv.text.replace(/^\uFEFF/, ""), exported("csv"));

  await button(page, "Share, print and more").click();
  await button(page, "Export for Roll20").click();
  const script = await downloaded(page, () => button(page, "Download the script").click());
  assert.equal(script.text, exported("roll20-script"));
  await assertAccessible(page, "the export for Roll20");
});

test("a pasted save that is cut off is refused with the place", async (t) => {
  const page = await app.visit(t);
  await button(page, "Paste a link or a save").click();
  await page.getByLabel(/^Or paste/).fill(save.slice(0, 300));
  await button(page, "Import").click();
  await page.getByText(/That could not be opened\. .*[Cc]haracter \d+/).waitFor();
});
