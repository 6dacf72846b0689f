// A press on the play screen up to the painted answer, beside one in the form, with the CPU slowed four times.
// Run `node bench/play.mjs` once build/web is built, on an idle machine.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { button, goToStep, launch, phone, staticHost } from "../tests/support/browser.mjs";
import { edit, goHome, number } from "../tests/support/form.mjs";
import { root } from "../tests/support/muster.mjs";
import { goToPart, startPlaying } from "../tests/support/play.mjs";
import { timeKeys } from "./support/key-timing.mjs";

const example = (name) => JSON.parse(readFileSync(join(root, `examples/${name}.json`), "utf8"));
const [browser, host] = await Promise.all([launch(), staticHost()]);
const page = await (await browser.newContext({ viewport: phone, serviceWorkers: "block" })).newPage();
await page.goto(host.url);

async function time(label, control, answer, keys = ["Enter"]) {
  const { delay, layouts, work } = await timeKeys(page, control, answer, keys);
  console.log(
    `${label.padEnd(44)}${delay.toFixed(0).padStart(5)} ms  ${layouts} layouts; ${work.toFixed(1)} ms of work, unslowed`,
  );
}

await edit(page, example("soldier"));
await goToStep(page, "Attributes");
await time("The form: Strength", number(page, "Strength"), "main .meters", ["ArrowDown", "ArrowUp"]);

const veteran = example("veteran");
const bolts = { do: "gain", item: "bodkin", count: 50, paid: 0 };
const lodging = Array.from({ length: 1000 }, (_, night) => ({
  do: "money",
  amount: night % 2 ? "-1 sp" : "1 sp",
}));
for (const history of [
  [...veteran.history, bolts],
  [...veteran.history, bolts, ...lodging],
]) {
  await goHome(page);
  await startPlaying(page, { ...veteran, history, name: `Veteran ${history.length}` });
  const label = (what) => `Play, ${history.length} entries: ${what}`;
  await time(label("prone"), button(page, "Prone"), ".play-vitals");
  await time(label("a bolt"), button(page, "Spend one Bodkin"), "[aria-label=Weapons]");
  await goToPart(page, "Wounds");
  await time(label("staunching"), button(page, "Staunched").first(), ".play-vitals");
}

await browser.close();
host.close();
