// The built app in Chromium with the CPU slowed four times: first load, bytes sent, and key press to paint.
// Run `node bench/app.mjs [load] [keys] [play] [large]` once build/web is built, on an idle machine.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { button, desktop, goToStep, launch, phone, staticHost } from "../tests/support/browser.mjs";
import { edit, goHome, number, tab, textBox } from "../tests/support/form.mjs";
import { root } from "../tests/support/muster.mjs";
import { goToPart, startPlaying } from "../tests/support/play.mjs";
import { median, slowDown, timeKeys } from "./support/key-timing.mjs";

const loads = 5;

const kilobytes = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1000;
const report = (what, value, unit, more = "") =>
  console.log(`${what.padEnd(48)}${value.toFixed(0).padStart(5)} ${unit}  ${more}`.trimEnd());
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

const [browser, host] = await Promise.all([launch(), staticHost()]);

/** A page in a fresh profile, so that nothing is cached. */
const freshPage = async () =>
  (await browser.newContext({ viewport: desktop, serviceWorkers: "block" })).newPage();

/** New character is pressed as soon as the home page is painted, which is before the engine is there. */
async function firstLoad() {
  const page = await freshPage();
  await slowDown(page);
  await page.addInitScript(() => {
    window.appears = (selector) =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          watcher.disconnect();
          // A message posted from an animation frame arrives once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          requestAnimationFrame(() => port2.postMessage(null));
        });
        watcher.observe(document, { childList: true, subtree: true });
      });
    window.usable = window.appears("main button").then(async (home) => {
      const shown = window.appears(".editor input");
      document.querySelector("[aria-label='New character: Song of Swords']").click();
      const form = await shown;
      const asked = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < form);
      return { home, form, files: [location.href + "index.html", ...asked.map(({ name }) => name)] };
    });
  });
  await page.goto(host.url);
  const { home, form, files } = await page.evaluate(() => window.usable);
  await page.context().close();
  const sent = [...host.sent].filter(([name]) => files.some((file) => file.endsWith(name)));
  return { home, form, size: kilobytes(sent.map(([, size]) => size)) };
}

async function load() {
  const starts = [];
  for (let count = 0; count < loads; count++) starts.push(await firstLoad());
  const middle = (key) => median(starts.map((start) => start[key]));
  report("First request to the home page", middle("home"), "ms");
  report("First request to a new character's form", middle("form"), "ms", "(target: at most 800)");
  report("Sent before that form, gzipped", middle("size"), "KB");
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  report("With all that is then fetched for use offline", kilobytes([...host.sent.values()]), "KB");
}

let bare;

async function timeBarePage() {
  const page = await freshPage();
  await page.setContent(`<main><b>0 left</b><input></main>
    <script>let n = 0; onkeydown = () => document.querySelector("b").textContent = ++n + " left"</script>`);
  bare = (await timeKeys(page, page.locator("input"), "main b")).delay;
  report("Key to paint in a bare page", bare, "ms", "(target for a step: at most 2.5 times this)");
  await page.context().close();
}

const budget = "main .meters";
const name = ".masthead-title";

/** For each step: the control, and what shows the engine's answer. Race has cards, and is timed by its PCP. */
const steps = (page) => [
  { step: "Campaign", control: textBox(page, "Name"), answer: name, keys: ["a", "Backspace"] },
  { step: "Creation points", control: number(page, "PCP in Attributes") },
  { step: "Race", control: number(page, "PCP in Race"), answer: ".steps", keys: ["ArrowUp", "ArrowDown"] },
  { step: "Attributes", control: number(page, "Strength") },
  { step: "Boons & banes", control: number(page, "PCP in Boons & Banes") },
  { step: "Skills", control: number(page, "Soldier packets") },
  { step: "Class & wealth", control: number(page, "PCP in Social Class & Wealth") },
  { step: "Equipment", control: number(page, "Arming Sword (Late)") },
  { step: "Equipment", part: "Your gear", control: number(page, "Arming Sword (Late)") },
  { step: "School", control: number(page, "School level") },
  { step: "Story", control: textBox(page, "Name"), answer: name, keys: ["a", "Backspace"] },
];

async function timePress(page, label, control, answer, keys) {
  const { delay, layouts, styles, work } = await timeKeys(page, control, answer, keys);
  const passes = `${layouts} layouts, ${styles} style passes; ${work.toFixed(1)} ms of work in all, unslowed`;
  report(`  ${label}`, delay, "ms", `${(delay / bare).toFixed(1)} times; ${passes}`);
}

async function timeStep(page, { step, part, control, answer = budget, keys }, label = part ?? step) {
  await goToStep(page, step);
  if (part) await tab(page, part).click();
  // So that there is a point to put into Race.
  const lent = step === "Race" && number(page, "PCP in Attributes");
  if (lent) {
    await goToStep(page, "Creation points");
    await lent.press("ArrowDown");
    await goToStep(page, step);
  }
  await timePress(page, label, control.first(), answer, keys);
  if (lent) {
    await goToStep(page, "Creation points");
    await lent.press("ArrowUp");
  }
}

async function timeSteps(title, character) {
  if (!bare) await timeBarePage();
  console.log(title);
  const page = await freshPage();
  await page.goto(host.url);
  await edit(page, character);
  for (const step of steps(page)) if (step.step.match(process.env.STEP ?? "")) await timeStep(page, step);
  return page;
}

const soldier = readJson("examples/soldier.json");

async function keys() {
  const page = await timeSteps("Key to paint, with the book's tables", soldier);
  await goToStep(page, "Equipment");
  await tab(page, "Shop").click();
  await timePress(
    page,
    "The shop, ranked for another foe",
    page.getByLabel("Foe", { exact: true }),
    "main .entries",
  );
  await goHome(page);
  await edit(page, { game: "arena", class: "mage", race: "nord", state: 12345, bonus: { str: 1 } });
  await timeStep(page, { step: "Attributes", control: number(page, "Strength bonus") }, "Arena's roll");
  await page.context().close();
}

/** The character's own house rules add copies of the items, up to the limit of 2,000 rows in a table of theirs. */
async function large() {
  const book = Object.entries(readJson("rules/swords/items.json").items);
  const copies = [2, 3, 4, 5, 6, 7].flatMap((copy) =>
    book.map(([id, item]) => [`${id}-${copy}`, { ...item, name: `${item.name} ${copy}` }]),
  );
  const rules = { ...soldier.rules, tables: { items: Object.fromEntries(copies.slice(0, 2000)) } };
  const page = await timeSteps(`Key to paint, with ${book.length + 2000} items`, { ...soldier, rules });
  await page.context().close();
}

/** The play screen in a phone's window, with the veteran's own history and with 1,000 entries more. */
async function play() {
  if (!bare) await timeBarePage();
  const veteran = readJson("examples/veteran.json");
  const bolts = { do: "gain", item: "bodkin", count: 50, paid: 0 };
  const night = (_, at) => ({ do: "money", amount: at % 2 ? "-1 sp" : "1 sp" });
  for (const length of [0, 1000]) {
    const history = [...veteran.history, bolts, ...Array.from({ length }, night)];
    console.log(`Key to paint in play, with ${history.length} entries`);
    const page = await freshPage();
    await page.setViewportSize(phone);
    await page.goto(host.url);
    await startPlaying(page, { ...veteran, history });
    const press = (label, control, answer) => timePress(page, label, control, answer, ["Enter"]);
    await press("Falling prone", button(page, "Prone"), ".play-vitals");
    await press("Spending a bolt", button(page, "Spend one Bodkin"), "[aria-label=Weapons]");
    await goToPart(page, "Wounds");
    await press("Staunching a wound", button(page, "Staunched").first(), ".play-vitals");
    await page.context().close();
  }
}

const parts = { load, keys, play, large };
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[part]();

await browser.close();
host.close();
