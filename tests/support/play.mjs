// What a player does on the play screen.
import { button } from "./browser.mjs";
import { edit } from "./form.mjs";

export const dialog = (page) => page.getByRole("dialog");

export async function goToPart(page, title) {
  await page.getByRole("navigation", { name: "Play" }).getByRole("link", { name: title }).click();
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
}

/** Opens a character from the home page, and goes on to play it. */
export async function startPlaying(page, character) {
  await edit(page, character);
  await page.evaluate(() => (location.hash = `${location.hash.split("/").slice(0, 3).join("/")}/play`));
  await page.locator(".play").waitFor();
}

/** Fills boxes by the start of their labels, presses `action`, and waits for the dialog to go. */
export async function send(page, boxes, action) {
  for (const [label, text] of Object.entries(boxes))
    await dialog(page)
      .getByLabel(new RegExp(`^${label}`))
      .fill(String(text));
  await button(dialog(page), action).click();
  await dialog(page).waitFor({ state: "detached" });
}

/** Taps a spot such as "left thigh", and picks the level. */
export async function hit(page, spot, level) {
  await page.locator(`[data-spot="${spot}"] path`).click({ force: true });
  await button(dialog(page).getByRole("group", { name: "Level" }), String(level)).click();
}

/** Waits until the strip at the top shows this figure. */
export const shows = (page, label, figure) =>
  page.locator(".play-vitals div", { hasText: new RegExp(`^${label}${figure}$`) }).waitFor();
