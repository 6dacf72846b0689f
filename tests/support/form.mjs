// A Song of Swords character, and the controls of the editor and the roster.
import { button, characterFile, openFiles } from "./browser.mjs";

export const awkwardName = 'Źdźbło <b>&"李 🐉';

export const ysolde = {
  format: 1,
  game: "swords",
  name: "Ysolde",
  power_level: "medium",
  pcp: { race: 1, attributes: 4, boons_banes: 4, skills: 1, wealth: 4, proficiencies: 4 },
  race: "human",
  attributes: { str: 5, agi: 5, end: 4, hlt: 4, wil: 4, wit: 5, int: 4, per: 4 },
  boons: [
    { id: "brave", rank: 1 },
    { id: "allies", rank: 1, detail: "The miller" },
  ],
  banes: [{ id: "oath", rank: 3, detail: "Never to draw first" }],
  packets: [{ id: "athlete" }, { id: "academic", picks: ["Law", "Herbs", "Chymistry"] }],
  bought_skills: { riding: 2, "Knowledge (Heraldry)": 1 },
  social_class: "freeman",
  wealth: "freeman",
  class_boons: ["hale-and-hearty", "literate"],
  assets: [{ size: "minor", name: "Mill share" }],
  inventory: [
    { id: "ballock-dagger", quantity: 1 },
    { id: "saber-early", quantity: 1, carry: "held" },
    { id: "heavy-quilted-shirt", quantity: 1 },
    { id: "armet-helmet", quantity: 1 },
    { id: "wooden-targe", quantity: 1 },
    { name: "Rope", price: "1 sp 6 cp", weight: 1, quantity: 10 },
  ],
  school: "soldier",
  school_level: 5,
  proficiencies: { "1h-sword": 1, dagger: 1 },
  biography: { age: "27", homeland: "The marches", description: "Tall, grey-eyed and slow to speak." },
  arcs: { belief: "A debt is a debt.", flaw: "Pride" },
};

/** Opens a character from the home page, and waits for its editor. */
export async function edit(page, character = ysolde) {
  await openFiles(page, { "character.json": character });
  await page.locator(".editor").waitFor();
  return page;
}

export const saved = async (page) => JSON.parse(await characterFile(page));

export const number = (page, name) => page.getByRole("spinbutton", { name, exact: true });
export const textBox = (page, name) => page.getByRole("main").getByLabel(name, { exact: true });
export const tab = (page, name) => page.getByRole("tab", { name });
export const take = (page, name) => button(page, `Take: ${name}`).click();
export const goHome = (page) => page.getByRole("link", { name: "Muster: your characters" }).click();
export const next = (page) => page.getByRole("link", { name: /^Next: / }).click();

/** The names on the roster, sorted. */
export async function rosterNames(page) {
  await page.getByRole("heading", { name: "Your characters" }).waitFor();
  return (await page.locator(".character h3").allTextContents()).sort();
}

export async function rosterAction(page, name, action) {
  await button(page, `Actions for ${name}`).click();
  await button(page, action).click();
}
