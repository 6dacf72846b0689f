// The built app in Chromium with the CPU slowed four times: first load, key press to paint, and bytes sent.
// Run `node bench/app.mjs` once build/web is built, on an idle machine.
import { desktop, goToStep, launch, staticHost } from "../tests/support/browser.mjs";
import { edit, goHome, number, textBox } from "../tests/support/form.mjs";

const slowdown = 4;
const loads = 5;
const presses = 20;

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const kilobytes = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1000;
const report = (what, value, unit, target) =>
  console.log(
    `${what.padEnd(52)}${value.toFixed(0).padStart(5)} ${unit}${target ? `  (target: at most ${target})` : ""}`,
  );

const [browser, host] = await Promise.all([launch(), staticHost()]);

/** A page in a fresh profile, so that nothing is cached. */
async function slowPage() {
  const context = await browser.newContext({ viewport: desktop, serviceWorkers: "block" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    // A message posted from an animation frame arrives once that frame is painted.
    window.painted = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
    window.appears = (selector) =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          watcher.disconnect();
          resolve(window.painted());
        });
        watcher.observe(document, { childList: true, subtree: true });
      });
    window.usable = window.appears("main button");
  });
  await page.goto(host.url);
  return page;
}

/** The home page is drawn only once the engine is compiled and the roster is read. */
async function firstLoad() {
  const page = await slowPage();
  const home = await page.evaluate(() => window.usable);
  const form = await page.evaluate(async () => {
    const [start, shown] = [performance.now(), window.appears(".editor input")];
    document.querySelector("[aria-label='New character: Song of Swords']").click();
    return (await shown) - start;
  });
  await page.context().close();
  return { home, form };
}

/** Lets the service worker fetch what it keeps. */
async function install() {
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
}

/** The median times from a key to its echo, and to the whole answer. */
async function keyToPaint(page, control, keys) {
  await control.focus();
  await page.evaluate(() => {
    if (window.timing) return;
    window.timing = true;
    let pressed, saving;
    const time = () => {
      // Every edit is written to local storage first, so the frame after that has the engine's answer.
      const edited = new Promise((resolve) => (saving = resolve));
      const times = [window.painted(), edited.then(window.painted)];
      window.delay = Promise.all(times.map(async (now) => (await now) - pressed));
    };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      setItem.apply(this, entry);
      saving?.();
    };
    // Text is entered after its keydown, and a number changes during it.
    const onKeyDown = ({ key, timeStamp }) => {
      pressed = timeStamp;
      if (key.startsWith("Arrow")) time();
    };
    addEventListener("keydown", onKeyDown, { capture: true });
    addEventListener("input", time, { capture: true });
  });
  const delays = [];
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(keys[press % keys.length]);
    delays.push(await page.evaluate(() => window.delay));
    await page.waitForTimeout(400);
  }
  return [0, 1].map((which) => median(delays.map((pair) => pair[which])));
}

async function timeKeys(what, ...typing) {
  const [echo, answer] = await keyToPaint(...typing);
  report(`Key press to paint, median: ${what}`, echo, "ms", 30);
  report("  and to the paint with every budget and limit", answer, "ms");
}

const starts = [];
for (let load = 0; load < loads; load++) starts.push(await firstLoad());
report("First load to a usable home page", median(starts.map(({ home }) => home)), "ms", 1000);
report(
  "The same, and then a new character's form",
  median(starts.map(({ home, form }) => home + form)),
  "ms",
  1000,
);
report("Sent for that, gzipped", kilobytes([...host.sent.values()]), "KB", 400);
await install();
report("With all that is then fetched for use offline", kilobytes([...host.sent.values()]), "KB", 400);

const bare = await slowPage();
await bare.evaluate(async () => {
  await window.usable;
  document.body.innerHTML = "<input>";
  document.body.oninput = () => localStorage.setItem("typed", "");
});
const [floor] = await keyToPaint(bare, bare.locator("input"), ["a"]);
report("Key press to paint in a bare input, for comparison", floor, "ms");
await bare.context().close();

const page = await edit(await slowPage());
const arrows = ["ArrowDown", "ArrowUp"];
for (const [step, control, keys] of [
  ["Campaign", textBox(page, "Name"), ["a"]],
  ["Creation points", number(page, "PCP in Attributes"), arrows],
  ["Attributes", number(page, "Strength"), arrows],
  ["Boons & banes", number(page, "Allies"), arrows],
  ["Skills", number(page, "Athlete packets"), arrows],
  ["Equipment", number(page, "Ballock Dagger"), arrows],
]) {
  await goToStep(page, step);
  await timeKeys(step, page, control, keys);
}

await goHome(page);
await edit(page, { game: "arena", class: "mage", race: "nord", state: 12345, bonus: { str: 1 } });
await goToStep(page, "Attributes");
await timeKeys("Arena's roll", page, number(page, "Strength bonus"), arrows);

await browser.close();
host.close();
