// One walk over every screen and dialog, which holds them all to the same few things.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";

import { button, startApp } from "../support/browser.mjs";
import { startCampaign, writeHouseRules } from "../support/campaign-app.mjs";
import { awkwardName, edit, goHome, ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { watchScreen } from "../support/on-screen.mjs";
import { startPlaying } from "../support/play.mjs";
import { handIn, homeNetwork, openTable, takeSeat } from "../support/tables-app.mjs";
import { smallWindow, Tour } from "../support/tour.mjs";

const app = await startApp(after);
const visit = (t, options) => app.visit(t, { viewport: smallWindow, init: watchScreen, ...options });
const example = (name) => JSON.parse(readFileSync(join(root, `examples/${name}.json`), "utf8"));
const hashOf = (page) => new URL(page.url()).hash;
/** The addresses of the document that is open, that go on as `rest` does. */
const under = (page, rest = "") => new RegExp(`^${hashOf(page).split("/").slice(0, 3).join("/")}${rest}`);

const swordsSheet = /Toughness.*Combat Pool|Combat Pool.*Toughness/is;

/** `among` are screens and dialogs that the tour must have found, and `prints` how many offer to print. */
async function assertSound(t, page, { among, prints = 0, ...options }) {
  const { visited, printedFrom, faults } = await new Tour(page, options).walk();
  t.diagnostic(`${visited.size} screens and dialogs, and ${printedFrom.size} printed`);
  assert.deepEqual(faults, { unreachable: [], outOfView: [], misprinted: [], jargon: [] });
  assert.deepEqual(
    among.filter((wanted) => ![...visited].some((name) => name.includes(wanted))),
    [],
  );
  assert.ok(printedFrom.size >= prints, `printed from ${[...printedFrom].join(", ")}`);
}

// Much of a tour is waiting for the next frame.
describe(
  "every action is within a phone's reach, answers in view and in plain words, and prints the sheet",
  { concurrency: 2 },
  () => {
    test("making a character of Song of Swords", async (t) => {
      // With much wrong with it, an unknown choice and a long word, so that those are on the screens too.
      const page = await edit(await visit(t), {
        ...ysolde,
        name: awkwardName + "o".repeat(60),
        rules: { packs: ["everyday-gear", "magic"], options: { packet_policy: "choosy" } },
        boons: [...ysolde.boons, { id: "lucky" }],
        race: "sarturi-chosen",
        wealth: "royalty",
        school: "officer",
        school_bonus: "ride-to-ruin",
        talents: ["head-guard", "good-form"],
      });
      await assertSound(t, page, {
        within: under(page, "($|/(?!play))"),
        sheet: swordsSheet,
        among: ["/sheet", "Steps", "An item of your own", "/matchups", "The best kit for my purse"],
        prints: 11,
      });
    });

    test("playing one", async (t) => {
      const page = await visit(t);
      await startPlaying(page, example("veteran"));
      await assertSound(t, page, {
        within: under(page, "/play"),
        sheet: swordsSheet,
        among: ["/play-journal", "Chest", "Buy from the shop"],
        prints: 6,
      });
    });

    test("making a character of Arena", async (t) => {
      const mage = { game: "arena", name: awkwardName, class: "mage", race: "khajiit", state: 12345 };
      const page = await edit(await visit(t), { ...mage, bonus: { int: 2 }, rules: { max_rerolls: 2 } });
      await assertSound(t, page, {
        within: under(page),
        sheet: /Khajiit.*Spell points/is,
        // The card prints in place of the sheet, and has a test of its own.
        spare: /^Print the card/,
        among: ["Question 1 of 10", "A roll from the game", "A card for the real game"],
        prints: 7,
      });
    });

    test("the home page, and comparing", async (t) => {
      const page = await visit(t);
      for (const character of [ysolde, example("thief")]) await goHome(await edit(page, character));
      await assertSound(t, page, { within: /^#\/(compare|$)/, among: ["#/compare", "Open", "Export"] });
    });

    test("house rules", async (t) => {
      const page = await visit(t);
      await writeHouseRules(page);
      await page.waitForURL(/#\/rules\//);
      await assertSound(t, page, { within: under(page), among: ["from a spreadsheet"] });
    });

    test("a campaign and its encounter", async (t) => {
      const page = await visit(t);
      await goHome(await edit(page, example("thief")));
      await startCampaign(page, "The Salt Road");
      await page.getByLabel("Add one of your characters").selectOption({ index: 1 });
      await assertSound(t, page, {
        within: under(page),
        spare: /^(Delete|Take out|New encounter)/,
        among: ["Award"],
      });
      await page.keyboard.press("Escape");
      await button(page, "New encounter").click();
      await page.locator(".npc").first().waitFor();
      await assertSound(t, page, {
        within: under(page, "(/run|/after)?$"),
        sheet: /(Toughness.*){4}/s,
        among: ["/run", "/after", "Rename", " attacks "],
        prints: 1,
      });
    });

    test("a table", async (t) => {
      const url = await homeNetwork(t);
      const [gm, player, guest] = await Promise.all([0, 1, 2].map(() => visit(t, { url })));
      const link = await openTable(gm, "The Salt Road");
      await takeSeat(player, link, "Ann", example("thief"));
      await handIn(player);
      await guest.getByRole("link", { name: "Start a campaign" }).click();
      await assertSound(t, guest, { within: /^#\/new-campaign/, among: [] });
      await guest.goto(link);
      await assertSound(t, guest, { within: /^#\/join/, among: [] });
      await assertSound(t, player, {
        within: under(player, "(/sheet)?$"),
        sheet: swordsSheet,
        spare: /^Leave/,
        among: [],
        prints: 1,
      });
      // The rules open in a second tab, behind which this one would hardly draw. They have a tour of their own.
      await assertSound(t, gm, {
        within: under(gm),
        sheet: /Toughness/,
        spare: /^(Remove|Close it for good|Edit these rules)/,
        among: ["Award"],
        prints: 2,
      });
    });
  },
);

test("the tour finds a hidden action, an answer out of view and a print of buttons", async (t) => {
  const page = await edit(await visit(t), {
    game: "arena",
    class: "mage",
    race: "nord",
    state: 1,
    rules: { dice: "documented" },
  });
  await page.evaluate(() => {
    const faults = new CSSStyleSheet();
    faults.replaceSync(`
      @media (width < 500px) { .rerolls .primary { display: none } }
      .refusal { position: absolute; top: -200px }
      @media print { .paper { display: none !important } .masthead, .editor-top { display: block !important } }`);
    document.adoptedStyleSheets = [faults];
    location.hash = `${location.hash.split("/").slice(0, 3).join("/")}/roll`;
  });
  const spare = /^(?!Original|Share, print|Print the sheet)/;
  const { faults } = await new Tour(page, { within: /\/roll$/, sheet: /Spell points/, spare }).walk();
  assert.match(faults.unreachable.join(), /: Roll again$/);
  assert.match(faults.outOfView.join(), /Original: The house rules ask for documented dice/);
  assert.match(faults.misprinted.join(), /no sheet.*buttons/);
});
