// A catalogue of 2,000 rows: importing it from the command line, and in the app its import, editor and shop.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

process.env.MUSTER_BUILD ??= "build/release";
const { succeed } = await import("../tests/support/muster.mjs");
const { button, goToStep, launch, openFiles, staticHost } = await import("../tests/support/browser.mjs");
const { writeHouseRules } = await import("../tests/support/campaign-app.mjs");

const rows = Array.from(
  { length: 2000 },
  (_, at) => `Pole ${at},${1 + (at % 19)} sp,${at % 5}.5,Polearm,2,VL,7 (+${at % 4}c),7 (+1p),8 (1)`,
);
const csv = ["Name,Price,Weight,Proficiency,Hands,Reach,Swing,Thrust,Defence", ...rows].join("\n");

async function time(title, action) {
  const start = performance.now();
  const result = await action();
  console.log(`${title}: ${(performance.now() - start).toFixed(0)} ms`);
  return result;
}

const folder = mkdtempSync(join(tmpdir(), "muster-spreadsheet-"));
const file = join(folder, "rules.json");
const rules = await time("import --table items", () =>
  succeed(["import", "-", "--table", "items"], { input: csv }),
);
writeFileSync(file, rules);
await time("list --format csv", () =>
  succeed(["list", "swords", "items", "--format", "csv", "--rules", file]),
);
rmSync(folder, { recursive: true });

const [browser, host] = await Promise.all([launch(), staticHost()]);
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(120_000);
await page.goto(host.url);

/** The median time from a key or a click to the next paint, as the page measures it. */
async function toPaint(title, event, action) {
  await page.evaluate((event) => {
    window.times = [];
    const note = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - timeStamp)));
    window.watching = new AbortController();
    addEventListener(event, note, { capture: true, signal: window.watching.signal });
  }, event);
  for (let done = 1; done <= 7; done++) {
    await action(done);
    await page.waitForFunction((done) => window.times.length >= done, done);
  }
  const times = await page.evaluate(() => (window.watching.abort(), window.times));
  console.log(`${title}: ${times.sort((a, b) => a - b)[3].toFixed(0)} ms`);
}
const typing = (box) => (done) => box.press("pole 19"[done - 1]);

await writeHouseRules(page);
await page.getByRole("link", { name: "Items" }).click();
await button(page, "From a spreadsheet").click();
const [chooser] = await Promise.all([
  page.waitForEvent("filechooser"),
  button(page, "Open a CSV file").click(),
]);
await time("App: from choosing the file to its preview", async () => {
  await chooser.setFiles({ name: "poles.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await button(page, "Import 2000 rows").waitFor();
});
await time("App: from Import to the list", async () => {
  await button(page, "Import 2000 rows").click();
  await button(page, "Change Pole 0").waitFor();
});
await toPaint("Editor: a key of a search", "keydown", typing(page.getByLabel("Search items")));
await button(page, "Change Pole 19").click();
await toPaint("Editor: a key in a cell", "keydown", typing(page.getByLabel("Note")));
await time("Editor: from Done to the list", () => button(page, "Done").click());

await page.goto(host.url);
await openFiles(page, { "buyer.json": { game: "swords", pcp: { wealth: 6 }, rules: JSON.parse(rules) } });
await goToStep(page, "Equipment");
await toPaint("Shop: a key of a search", "keydown", typing(page.getByLabel("Search goods")));
const quantity = page.getByRole("spinbutton", { name: "Pole 19", exact: true });
await toPaint("Shop: a purchase", "keydown", (done) => quantity.press(done % 2 ? "ArrowUp" : "ArrowDown"));
await browser.close();
host.close();
