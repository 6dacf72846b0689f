// What a GM does with a campaign and its fights, in the page.
import { button } from "./browser.mjs";

export async function startCampaign(gm, name, choose) {
  await gm.getByRole("link", { name: "Start a campaign" }).click();
  await gm.getByLabel("Name of the campaign").fill(name);
  await choose?.();
  await button(gm, "Start the campaign").click();
  await gm.getByRole("heading", { level: 1, name }).waitFor();
}

/** From the home page to the editor of a new campaign's rules, which are the book's. */
export async function writeHouseRules(gm, name = "Our house rules") {
  await startCampaign(gm, name, () => gm.getByLabel("Let each player choose their own").check());
  await gm.getByRole("link", { name: "Edit the rules" }).click();
}

/** An encounter that has no campaign. */
export const makeNpcs = (page) => page.evaluate(() => (location.hash = "#/npcs"));

export const combatant = (page, name) =>
  page.locator(".combatant", { has: button(page, `More for ${name}`) });

export const combatantNames = (page, side) =>
  page.getByRole("list", { name: side }).locator("strong").allTextContents();

/** A wound that no blow gave, to the left thigh. */
export async function wound(page, name, { level = 1, pain }) {
  await button(page, `More for ${name}`).click();
  const dialog = page.getByRole("dialog", { name });
  await dialog.getByText("Add a wound").click();
  await dialog.getByLabel("Where").selectOption("thigh left");
  await button(dialog.getByRole("group", { name: "Level" }), String(level)).click();
  if (pain !== undefined) await dialog.getByLabel("Pain", { exact: true }).fill(String(pain));
  await button(dialog, `Wound ${name}`).click();
  await dialog.waitFor({ state: "detached" });
}

export async function markOut(page, name) {
  await button(page, `More for ${name}`).click();
  await page.getByLabel("Out of the fight").check();
  await button(page, "Close").click();
}
