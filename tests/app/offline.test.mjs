import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { appFolder, button, goToStep, startApp } from "../support/browser.mjs";
import { edit, saved, textBox } from "../support/form.mjs";

const app = await startApp(after);

test(
  "a file that is kept from its first use is kept even when that came before the worker",
  { timeout: 60_000 },
  async (t) => {
    // The worker is held back until the accented letters have been fetched.
    const init = () => {
      if (!isSecureContext) return;
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (url) =>
        document.fonts.load("1em Alegreya", "é").then(() => register(url));
    };
    const page = await app.visit(t, { serviceWorkers: "allow", init });
    const font = `assets/${readdirSync(join(appFolder, "assets")).find((name) => name.includes("latin-400"))}`;
    await page.evaluate(async (font) => {
      while (!(await caches.match(font))) await new Promise((resolve) => setTimeout(resolve, 50));
    }, font);
    await page.context().setOffline(true);
    assert.equal(await page.evaluate(async (font) => (await fetch(font)).status, font), 200);
  },
);

test("the app installs, waits with an update until it is asked, and works offline", async (t) => {
  const page = await edit(await app.visit(t, { serviceWorkers: "allow" }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const built = (name) => readFileSync(join(appFolder, name), "utf8");
  app.host.replaced.set("index.html", built("index.html").replace("<body", "<body data-version=next"));
  app.host.replaced.set("sw.js", built("sw.js").replace(/(index\.html.,revision:.)/, "$1next"));
  await textBox(page, "Name").fill("Half");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, "Reload now").waitFor();
  await page.keyboard.type("way");
  assert.equal(await textBox(page, "Name").inputValue(), "Halfway");
  assert.equal(await page.locator("[data-version]").count(), 0);
  await button(page, "Reload now").click();
  await page.locator("[data-version=next] .editor").waitFor();

  app.host.close();
  await page.goto(page.url().replace("#", "?from=chat#"));
  await goToStep(page, "Race");
  await button(page, "Goblin").click();
  const { name, race } = await saved(page);
  assert.deepEqual([name, race], ["Halfway", "goblin"]);
});
