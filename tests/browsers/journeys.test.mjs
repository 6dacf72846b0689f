// A journey through each game, a reload and a backup, in the engines of Firefox and Safari.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { staticHost } from "../support/browser.mjs";
import { muster, scratch } from "../support/muster.mjs";
import { eventually, otherBrowsers } from "../support/other-browsers.mjs";

// Each port is a site of its own, with storage of its own.
const [home, elsewhere] = await Promise.all([staticHost(), staticHost()]);
after(() => [home, elsewhere].forEach((host) => host.close()));

/** Runs in the page. Collects faults, and the files that it would download. */
function watch() {
  Object.assign(window, { faults: [], downloads: [] });
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(blockedURI));
  URL.createObjectURL = (blob) => void blob.text().then((text) => window.downloads.push(text));
  HTMLAnchorElement.prototype.click = () => undefined;
  // Nobody is there to close the system's dialog.
  HTMLInputElement.prototype.click = () => undefined;
}

/** Runs in the page. Marks the control whose name starts so, for the driver to find. */
function mark(name) {
  document.querySelector("[data-marked]")?.removeAttribute("data-marked");
  const within = document.querySelector("dialog[open]") ?? document;
  const control = [...within.querySelectorAll("a, button, input")].find(
    (one) =>
      one.checkVisibility() &&
      (one.ariaLabel ?? (one.labels?.[0] ?? one).textContent).trim().startsWith(name),
  );
  control?.setAttribute("data-marked", "");
  control?.scrollIntoView({ block: "center" });
  return !!control;
}

function playerAt(browser) {
  const find = (name) => eventually(() => browser.evaluate(mark, name), `the control "${name}"`);
  const assertNoFault = async () => assert.deepEqual(await browser.evaluate(() => window.faults ?? []), []);
  const see = (text) =>
    eventually(() => browser.evaluate((text) => document.body.innerText.includes(text), text), `"${text}"`);
  return {
    see,
    assertNoFault,
    async load(url) {
      await assertNoFault();
      await (url ? browser.goto(url) : browser.reload());
      await browser.evaluate(watch);
    },
    async press(...names) {
      for (const name of names) {
        await find(name);
        await browser.click("[data-marked]");
      }
    },
    async type(name, text) {
      await find(name);
      await browser.type("[data-marked]", text);
    },
    downloaded: () => eventually(() => browser.evaluate(() => window.downloads.pop()), "a download"),
  };
}

for (const [name, start] of Object.entries(otherBrowsers)) {
  test(`in ${name}, a character of each game outlasts a reload and moves by backup`, async (t) => {
    const browser = await start(t);
    const { load, press, type, see, downloaded, assertNoFault } = playerAt(browser);

    await load(home.url);
    await press("New character: Song of Swords");
    await type("Name", "Wat");
    await press("Start from a role", "Soldier");
    await see("Legal to play");
    await press("Share a link");
    const link = await eventually(
      () => browser.evaluate(() => document.querySelector("dialog input")?.value),
      "a link",
    );
    await press("Close", "Muster: your characters");

    await press("New character: The Elder Scrolls: Arena", "Ranger", "Next");
    await type("Name", "Talin");
    await press("Next", "Skyrim", "Next", "Roll again", "Spend for me");
    // No wait for the database: an edit that is on the screen must outlast the page.
    await load();
    await see("Legal to play");

    await press("Muster: your characters");
    await see("Not backed up: ");
    await press("Back up now");
    const backup = await downloaded();
    const texts = JSON.parse(backup).documents.flatMap(({ kind, text }) =>
      kind === "character" ? [text] : [],
    );
    const reports = texts.map((input) => JSON.parse(muster(["check", "-", "--json"], { input }).stdout));
    assert.deepEqual(reports.map(({ name, finished }) => `${name} ${finished}`).sort(), [
      "Talin true",
      "Wat true",
    ]);

    const file = join(scratch(t), "backup.json");
    writeFileSync(file, backup);
    await load(`${elsewhere.url}?from=chat`);
    await press("Open a file");
    await browser.upload("input[type=file]", file);
    await see("Restored 2 characters.");
    await load();
    await press("Talin", "Muster: your characters");
    await load(link.replace(home.url, elsewhere.url));
    await see("You already have this character");
    await assertNoFault();
  });
}
