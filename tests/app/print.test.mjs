import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { launch, phone, startApp } from "../support/browser.mjs";
import { awkwardName, edit, textBox, ysolde } from "../support/form.mjs";
import { succeed } from "../support/muster.mjs";

const app = await startApp(after);

/** The text of each printed page. */
async function printed(page, format) {
  const input = await page.pdf({ format });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

test("an ordinary character prints on two pages, from any step, with its latest edit", async (t) => {
  const biography = { notes: "A hundred and sixty words of notes fit. ".repeat(20) };
  const page = await edit(await app.visit(t, { viewport: phone, colorScheme: "dark" }), {
    ...ysolde,
    biography,
  });
  await textBox(page, "Name").fill(awkwardName);
  for (const format of ["A4", "Letter"]) {
    const pages = await printed(page, format);
    assert.ok(pages.length <= 2, `${pages.length} pages of ${format}`);
    assert.match(pages[0], /^\s*Źdźbło <b>&"/);
    assert.match(pages.at(-1), /A legal starting character/);
    assert.match(pages.join(""), /Staunched or treated.*Fatigue +□.*Arc points +□/s);
    assert.doesNotMatch(pages.join(""), /Next:|Undo|Steps/);
  }
});

test("six stat blocks print on one page", async (t) => {
  // The page of the command line, which is no part of the app.
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(
    succeed(["npc", "--count", "6", "--role", "soldier", "--seed", "a", "--format", "html"]),
  );
  for (const format of ["A4", "Letter"]) {
    const pages = await printed(page, format);
    assert.deepEqual(
      pages.map((text) => text.match(/Combat Pool \d+/g)?.length),
      [6],
      format,
    );
  }
});

test("a character with 60 items loses no row", async (t) => {
  const inventory = Array.from({ length: 60 }, (_, at) => ({ name: `Keepsake ${at + 101}`, price: "1 cp" }));
  const page = await edit(await app.visit(t), { ...ysolde, inventory });
  for (const format of ["A4", "Letter"]) {
    const rows = (await printed(page, format)).join("").match(/Keepsake \d+(?= \[player's own\] .*1 cp)/g);
    assert.deepEqual(
      rows,
      inventory.map(({ name }) => name),
      format,
    );
  }
});

test("the sheet numbers only a higher rank, and leaves an unknown weight blank", async (t) => {
  const inventory = [...ysolde.inventory, { name: "Pebble", price: "1 cp" }];
  const page = await edit(await app.visit(t), { ...ysolde, inventory });
  const text = (await printed(page, "A4")).join("");
  for (const wanted of [
    /Hale and Hearty +The chance/,
    /Oath \(rank 3\)/,
    /Upper head, lower head, neck +8 +7 +6/,
    /Pebble \[player's own\] +1 +carried +1 cp/,
  ])
    assert.match(text, wanted);
});
