// Retakes the pictures in docs/screenshots. Run `node scripts/screenshots.mjs` once build/web is built.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { goToStep, launch, phone, staticHost } from "../tests/support/browser.mjs";
import { edit, tab } from "../tests/support/form.mjs";
import { root } from "../tests/support/muster.mjs";

const wide = { viewport: { width: 1360, height: 850 } };
const narrow = { viewport: phone, deviceScaleFactor: 1.5, colorScheme: "dark" };
const pictures = [
  { name: "swords", example: "soldier", step: "Boons & banes", screen: wide },
  { name: "arena", example: "battlemage", step: "Attributes", screen: { ...wide, colorScheme: "dark" } },
  { name: "phone-armour", example: "soldier", step: "Equipment", part: "Armour", screen: narrow },
  {
    name: "phone-play",
    example: "veteran",
    address: "play-wounds",
    screen: { ...narrow, colorScheme: "light" },
  },
];

const folder = join(root, "docs/screenshots");
await mkdir(folder, { recursive: true });
const [browser, host] = await Promise.all([launch(), staticHost()]);
for (const { name, example, step, address, part, screen } of pictures) {
  const page = await browser.newPage({ ...screen, serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto(host.url);
  await edit(page, await readFile(join(root, "examples", `${example}.json`)));
  if (step) await goToStep(page, step);
  else await page.goto(page.url().replace(/(#\/character\/[^/]+).*/, `$1/${address}`));
  if (part) {
    await tab(page, part).click();
    await page.getByRole("tablist").evaluate((tabs) => scrollBy(0, tabs.getBoundingClientRect().top - 110));
  }
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  // Playwright itself offers no WebP, which is a third of the size.
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await page.evaluate(() => [scrollX, scrollY]);
  const clip = { x, y, ...screen.viewport, scale: screen.deviceScaleFactor ?? 1 };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 85, clip });
  await writeFile(join(folder, `${name}.webp`), data, "base64");
  await page.close();
}
await browser.close();
host.close();
