// Follows the guide on a phone, and retakes docs/pictures on the way. Build the app first, and again afterwards,
// since its Help holds them. Arguments name the tours to take, where not all are wanted.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { button, goToStep, launch, staticHost } from "../tests/support/browser.mjs";
import { edit, goHome } from "../tests/support/form.mjs";
import { root } from "../tests/support/muster.mjs";

const phone = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 1.5 };
const wide = { viewport: { width: 1360, height: 850 }, deviceScaleFactor: 1 };

const example = async (name) => JSON.parse(await readFile(join(root, "examples", `${name}.json`)));
const link = (page, name) => page.getByRole("link", { name, exact: true });
const scrollTo = (target) => target.evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 120));

async function take(page, name) {
  await page.mouse.move(0, 0);
  // Advice is worked out after the page is drawn.
  await page.waitForTimeout(1500);
  // Playwright itself offers no WebP, which is a third of the size.
  const devtools = await page.context().newCDPSession(page);
  const [x, y, scale] = await page.evaluate(() => [scrollX, scrollY, devicePixelRatio]);
  const clip = { x, y, ...page.viewportSize(), scale };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 60, clip });
  await writeFile(join(root, "docs/pictures", `${name}.webp`), data, "base64");
}

const tours = {
  async readme(page) {
    await edit(page, await example("soldier"));
    await goToStep(page, "Attributes");
    await take(page, "swords");
  },

  async character(page) {
    await edit(page, await example("soldier"));
    await goToStep(page, "Attributes");
    await take(page, "attributes");
    await goToStep(page, "Equipment");
    await button(page, "The best kit for my purse").click();
    await button(page, "Buy this kit").waitFor();
    await take(page, "kit");
  },

  async play(page) {
    await goHome(await edit(page, await example("veteran")));
    await button(page, "Export").click();
    await take(page, "export");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: /^Play/ }).click();
    await take(page, "fight");
    await link(page, "Wounds").click();
    await scrollTo(page.getByText("Tap where you are hit."));
    await take(page, "wounds");
    await page.getByRole("link", { name: /^Advance/ }).click();
    await take(page, "advance");
  },

  async campaign(page) {
    for (const name of ["thief", "duellist"]) await goHome(await edit(page, await example(name)));
    await link(page, "Start a campaign").click();
    await page.getByLabel("Name of the campaign").fill("The Salt Road");
    await button(page, "Start the campaign").click();
    const invitation = await page.getByRole("textbox", { name: "Invitation" }).inputValue();
    for (const index of [1, 1]) await page.getByLabel("Add one of your characters").selectOption({ index });
    await take(page, "campaign");
    await button(page, "New encounter").click();
    await page.getByRole("link", { name: "Run the fight" }).click();
    await button(page, "Roll").waitFor();
    await take(page, "blow");
    await page.goto(invitation);
    await button(page, "Build a character for it").waitFor();
    await take(page, "invitation");
  },

  async arena(page) {
    await edit(page, { ...(await example("battlemage")), dice: "original", bonus: {} });
    await goToStep(page, "Attributes");
    await take(page, "arena");
  },
};

const [browser, host] = await Promise.all([launch(), staticHost()]);
try {
  const wanted = process.argv.slice(2);
  for (const name of wanted.length > 0 ? wanted : Object.keys(tours)) {
    const screen = name === "readme" ? wide : phone;
    const page = await browser.newPage({ ...screen, serviceWorkers: "block", reducedMotion: "reduce" });
    await page.goto(host.url);
    await tours[name](page);
    await page.close();
  }
} finally {
  await browser.close();
  host.close();
}
