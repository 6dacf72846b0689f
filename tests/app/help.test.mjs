import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, phone, startApp } from "../support/browser.mjs";

const app = await startApp(after);

test("Help opens offline, with its pictures and its links into the reference", async (t) => {
  const page = await app.visit(t, { serviceWorkers: "allow", viewport: phone });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(`${app.host.url}#/help`);
  await page.reload();
  await page.getByRole("heading", { level: 1, name: "Help" }).waitFor();
  await assertAccessible(page, "the contents");

  await page.getByRole("link", { name: "A first character" }).click();
  await page.getByRole("heading", { level: 1, name: "A first character" }).waitFor();
  const picture = page.locator("article img").first();
  await picture.evaluate((image) => image.decode());
  assert.equal(
    await picture.evaluate((image) => `${image.naturalWidth}`),
    await picture.getAttribute("width"),
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);

  await page.locator('article a[href="#/help/advice/the-best-kit"]').click();
  await page.locator("h2:focus", { hasText: "The best kit" }).waitFor();
  assert.ok(await page.evaluate(() => scrollY > 0));
});
