// Evenings at a table: the GM's screen, awards, advances and a player's own items.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { handIn as post, openTable, succeed } from "../support/api.mjs";
import { assertAccessible, button, phone, startApp } from "../support/browser.mjs";
import { muster, root, scratch } from "../support/muster.mjs";
import { startServer } from "../support/server.mjs";
import { dropAnswers, verdict } from "../support/tables-app.mjs";

const app = await startApp(after);
const npcs = muster(["npc", "--count", "8", "--seed", "4", "--json"])
  .stdout.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const thief = JSON.parse(readFileSync(join(root, "examples/thief.json"), "utf8"));

/** A table at which each of `characters` is approved. */
async function approvedParty(t, characters) {
  const server = await startServer(t);
  const players = ["Ann", "Bo", "Cai", "Dee", "Eli", "Fay", "Gus", "Hal"].slice(0, characters.length);
  const { gm, seats } = await openTable(server, { players, rules: {} });
  for (const [at, character] of characters.entries()) {
    assert.equal((await post(server, seats[at], 0, character)).status, 200);
    const body = { version: 1, table_version: 1, status: "approved" };
    await succeed(server, "giveVerdict", { token: gm, number: at + 1, body });
  }
  return {
    server,
    seats,
    gm: await app.visit(t, { url: `${server.url}#/gm/${gm}` }),
    device: (step) => app.visit(t, { url: `${server.url}#/seat/${seats[0]}/${step}`, viewport: phone }),
    seat: async () => (await succeed(server, "showSeat", { token: seats[0] })).seat,
  };
}

const part = (page, name) =>
  page.getByRole("navigation", { name: "Play" }).getByRole("link", { name }).click();

test("a wound needs no verdict, an award reaches an offline player once, and an advance is reviewed", async (t) => {
  const { gm, device, seat } = await approvedParty(t, [thief]);
  const card = gm.locator(".seat-card");
  const [ann, tablet] = [await device("play-wounds"), await device("play-wounds")];

  await button(ann, "Add a wound").click();
  const dialog = ann.getByRole("dialog");
  for (const [label, figure] of Object.entries({ Stun: "1", Pain: "6", Bleed: "5" }))
    await dialog.getByLabel(label, { exact: true }).fill(figure);
  await dialog.locator("[type=submit]").click();
  await card.getByText(/pain 6, bleed 5/).waitFor();
  await tablet.getByRole("list", { name: "Wounds" }).getByText(/Chest/).first().waitFor();
  for (const page of [ann, tablet]) await verdict(page, "You are ready to play");
  await tablet.context().setOffline(true);

  await ann.context().setOffline(true);
  const mend = await dropAnswers(gm, "**/table/awards");
  await button(gm, "Award arc points or money").click();
  await gm.getByLabel("Arc points", { exact: true }).fill("12");
  await gm.getByLabel("What it is for").fill("The mill");
  await assertAccessible(gm, "an award");
  await button(gm, "Give").click();
  await card.getByText("On its way to Ann: 12 arc points: The mill").waitFor();
  await mend();
  await button(gm, "Give").click();
  await gm.getByRole("dialog").waitFor({ state: "detached" });

  await dropAnswers(ann, "**/seat/play");
  for (const page of [ann, tablet]) await page.context().setOffline(false);
  await card.getByText(/^12 arc points/).waitFor();
  await ann.unrouteAll({ behavior: "ignoreErrors" });
  await ann.reload();
  for (const page of [ann, tablet]) {
    await part(page, "Advance");
    await page.getByRole("region", { name: "Arc points" }).getByText("12").first().waitFor();
  }
  assert.deepEqual(
    (await seat()).character.history.map(({ arc }) => arc),
    [12],
  );

  await ann.getByLabel("Search all advances").fill("Strength");
  await button(ann, /^Strength/).click();
  await dialog.getByLabel(/^Arc points/).fill("6");
  await dialog.locator("[type=submit]").click();
  await verdict(ann, "Awaits a verdict");
  await card.getByText("Raised Strength to 4, for 6 arc points").waitFor();
  await gm.getByRole("link", { name: thief.name }).click();
  await gm
    .getByRole("region", { name: "Since the version you approved" })
    .getByText(/Strength/)
    .first()
    .waitFor();
  await button(gm, "Approve").click();
  await card.getByText(/^6 arc points/).waitFor();

  await button(gm, "Award arc points or money").click();
  await gm.getByText("Your latest awards").click();
  await button(gm, /^Take back 12/).click();
  await gm
    .getByRole("dialog")
    .getByText(/It costs 6 arc points/)
    .waitFor();
  await button(gm, "Take it back").click();
  await card.getByText(/^-6 arc points/).waitFor();
  await verdict(ann, "Your play still reaches them");
});

test("a player who is cut off is warned in view, and a new link brings their unsent play to the GM", async (t) => {
  const { gm, device } = await approvedParty(t, [thief]);
  const ann = await device("play");
  await verdict(ann, "You are ready to play");
  await ann.route("**/api/v1/**", (route) => route.abort());
  await ann.getByText("Prone").first().click();
  const warning = await ann.getByText(/does not see your latest changes/).boundingBox();
  assert.ok(warning.y > 0 && warning.y + warning.height < phone.height);

  await button(gm, "Actions for seat 1").click();
  await gm.getByText("Make a new link for this seat").click();
  await button(gm, "Make a new link").click();
  const link = await gm.getByLabel("Ann's new link", { exact: true }).inputValue();
  await button(gm, "Close").click();
  await ann.unrouteAll();
  await ann.getByText("This link does not work", { exact: true }).waitFor();
  await ann.goto(link);
  await gm.locator(".seat-card").getByText(/prone/i).waitFor();
});

test("the GM sees a player's own item, adopts it, and forbids any more", async (t) => {
  const own = (name) => ({ name, price: "1 cp", weight: 0 });
  const withOwn = (...names) => ({
    ...thief,
    inventory: [...thief.inventory.filter(({ id }) => id), ...names.map(own)],
  });
  const { server, seats, gm, device } = await approvedParty(t, [withOwn("Doom pin")]);
  await gm.getByText("The player's own: Doom pin").waitFor();
  await gm.getByRole("link", { name: thief.name }).click();
  await button(gm, "Add to the table's rules: Doom pin").click();
  await gm.getByRole("list", { name: "The player's own items" }).waitFor({ state: "detached" });

  await gm.getByRole("link", { name: "The Salt Road" }).click();
  await gm.getByRole("link", { name: "Rules and links" }).click();
  await gm.getByText(/^Edition and house rules/).click();
  await gm.getByLabel("House rules", { exact: true }).selectOption({ index: 0 });
  await gm.getByText("Keep the players' items that you added to the rules: Doom pin").waitFor();
  await gm.getByLabel(/^Let players enter items of their own/).uncheck();
  await button(gm, "Save the rules").click();
  await gm.getByText("1 of 1 approved").waitFor();
  await gm.emulateMedia({ media: "print" });
  await gm
    .locator(".table-changes-printed")
    .getByText(/Doom pin/)
    .waitFor();
  const { status, body } = await post(server, seats[0], 1, withOwn("Doom pin", "Death ray"));
  assert.deepEqual([status, body.report.errors.map(({ code }) => code)], [422, ["own_item"]]);

  const ann = await device("campaign");
  await button(ann, "The table's rules and your link").click();
  await ann
    .getByRole("dialog")
    .getByText(/Doom pin/)
    .first()
    .waitFor();
});

test("eight players fit a phone's width, and one printed page", async (t) => {
  const wound = { location: "thigh", side: "left", level: 2, type: "cutting", stun: 1, pain: 6, bleed: 5 };
  const party = Array.from({ length: 8 }, (_, at) => ({
    ...npcs[at],
    name: `Hero ${at + 1}`,
    condition: { wounds: Array(at % 3).fill(wound) },
  }));
  const { gm } = await approvedParty(t, party);
  await gm.getByText("8 of 8 approved").waitFor();
  const file = join(scratch(t), "party.pdf");
  await gm.pdf({ path: file, format: "A4", pageRanges: "1" });
  const printed = execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" });
  assert.equal(printed.match(/Hero \d/g).length, 8);
  assert.equal(printed.match(/0 arc points/g).length, 8);

  await gm.setViewportSize(phone);
  const third = gm.getByRole("table", { name: "The party at a glance" }).getByRole("row", { name: /Hero 3/ });
  assert.deepEqual((await third.getByRole("cell").allInnerTexts()).slice(1, 3), ["12", "10"]);
  await assertAccessible(gm, "the screen on a phone");
});
