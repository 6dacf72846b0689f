// Whole evenings: invite, build, fight, loot, advance.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { settled } from "../support/browser-storage.mjs";
import {
  assertAccessible,
  button,
  characterFile,
  downloaded,
  insecureHost,
  openFiles,
  startApp,
} from "../support/browser.mjs";
import { combatant, combatantNames, markOut, startCampaign, wound } from "../support/campaign-app.mjs";
import { root } from "../support/muster.mjs";
import { startServer } from "../support/server.mjs";
import { handIn, homeNetwork, openTable, takeSeat } from "../support/tables-app.mjs";

const app = await startApp(after);
const viewport = { width: 390, height: 740 };
const example = (name) => JSON.parse(readFileSync(join(root, `examples/${name}.json`), "utf8"));
const [ysolde, matthias] = ["Ysolde of Varn", "Matthias Kerr"];
const link = (page, name) => page.getByRole("link", { name, exact: true });
/** The rules that the examples are built under. */
const examplesRules = (gm) => async () => {
  await gm.getByLabel("Let each player choose their own").check();
  await gm.getByText(/^Edition and house rules/).click();
  await gm.getByLabel("Edition", { exact: true }).selectOption(example("duellist").rules.edition);
};

/** The app's ids and seeds, and so its dice, are the same in every run. */
function loadedDice() {
  let state = 7919;
  crypto.getRandomValues = (array) => {
    for (let at = 0; at < array.length; at++) array[at] = state = (state * 48271) % 2147483647;
    return array;
  };
}

async function prepareAmbush(gm) {
  await button(gm, "New encounter").click();
  await gm.getByLabel("Name of the encounter").fill("Ambush");
  await gm.getByLabel("How many").fill("3");
  await gm.getByLabel("How many").press("Enter");
  await gm.getByText(/^3 NPCs/).waitFor();
  await gm.getByText(`Wounds ${ysolde} in`).nth(2).waitFor();
  await link(gm, "Run the fight").click();
  await gm.getByText("Round 1").waitFor();
  return combatantNames(gm, "The foes");
}

async function shareTheSpoils(gm, foes) {
  for (const foe of foes) await markOut(gm, foe);
  await button(gm, "End the fight").click();
  const first = gm.locator(".spoils > li").first();
  await first.getByRole("combobox").selectOption({ label: ysolde });
  await gm.getByLabel("Arc points").fill("9");
  await assertAccessible(gm, "after a fight");
  await button(gm, "Write it into the journals").click();
  await gm.getByRole("log").getByText("Everyone earns 9 arc points.").waitFor();
}

const playTab = (page, name) => page.getByRole("navigation", { name: "Play" }).getByRole("link", { name });

async function startPlay(page) {
  await page.evaluate(() => (location.hash = `${location.hash.split("/").slice(0, 3).join("/")}/play`));
  await playTab(page, "Fight").waitFor();
}

async function advance(page) {
  await playTab(page, "Advance").click();
  await button(page, /^Strength \d → \d/).click();
  await page.getByLabel("Arc points (you have 9)").fill("4");
  await button(page.getByRole("dialog"), "Advance").click();
}

const deedsIn = async (page) => JSON.parse(await characterFile(page)).history.map((entry) => entry.do);

async function linkIn(page, press) {
  await press();
  const address = await page.getByLabel("Share link", { exact: true }).inputValue();
  await button(page, "Close").click();
  return address;
}

const sendToGm = (page) =>
  linkIn(page, async () => {
    await button(page, "Share, print and more").click();
    await button(page, "Share a link").click();
  });

test("two players against three brigands take at most 4 taps a blow, and 6 for a known wound", async (t) => {
  const gm = await app.visit(t, { viewport, init: loadedDice });
  await openFiles(gm, { "a.json": example("duellist"), "b.json": example("soldier") });
  await startCampaign(gm, "The Salt Road", examplesRules(gm));
  for (const label of [ysolde, matthias])
    await gm.getByLabel("Add one of your characters").selectOption({ label });
  const foes = await prepareAmbush(gm);
  await assertAccessible(gm, "a fight");

  let taps = 0;
  const tap = async (control) => {
    const { y, height } = await control.boundingBox();
    // A control out of view takes a swipe as well.
    taps += y >= 0 && y + height <= viewport.height ? 1 : 2;
    await control.click();
  };
  const panel = gm.getByRole("region", { name: "The blow" });
  const count = { blows: 0, typed: 0, digits: 0, known: [] };
  const standing = new Set(foes);
  const typedBefore = new Set();
  while (count.blows < 48 && standing.size > 0) {
    const before = taps;
    const next = button(gm, /^Start round/);
    await next.or(panel).waitFor();
    if (await next.isVisible()) await tap(next);
    await panel.getByText(/^Hits .*%, wounds .*%$/).waitFor();
    const [, target] = (await panel.getByRole("heading").textContent()).split(" attacks ");
    await tap(button(panel, "Roll"));
    const sum = await panel.getByRole("status").locator("strong").textContent();
    const [, figures, outcome] = /^(.*): (.*)$/.exec(sum);
    const net = figures
      .match(/(^|[+−] )\d+/g)
      .reduce((total, term) => total + Number(term.replace("− ", "-").replace(" ", "")), 0);
    const hits = figures.includes("Toughness");
    assert.equal(outcome, !hits ? "a miss" : net > 0 ? `a level ${Math.min(net, 5)} wound` : "no wound", sum);
    const isWound = hits && net > 0;
    const isKnown = isWound && !(await panel.getByLabel("Pain", { exact: true }).isVisible());
    if (isWound) {
      const kind = (await panel.locator("summary").textContent())
        .replace(/^(Left|Right) |:.*/g, "")
        .toLowerCase();
      assert.equal(isKnown, typedBefore.has(kind), kind);
      typedBefore.add(kind);
    }
    if (isWound && !isKnown) {
      for (const [label, figure] of Object.entries({ Stun: 0, Pain: Math.min(net, 5), Bleed: 0 })) {
        await panel.getByLabel(label, { exact: true }).fill(String(figure));
        taps++;
        count.digits++;
      }
      count.typed++;
    }
    await tap(button(panel, isWound ? "Apply the wound" : "Done"));
    await gm.getByRole("log", { name: "The last deed" }).getByText(sum).waitFor();
    if (isKnown) count.known.push(taps - before);
    count.blows++;
    const pain = Number(/pain (\d+)/.exec(await combatant(gm, target).textContent())?.[1] ?? 0);
    if (standing.has(target) && pain >= 12) {
      await markOut(gm, target);
      standing.delete(target);
      taps += 3;
    }
  }
  t.diagnostic(`${taps} taps for ${JSON.stringify(count)}`);
  assert.ok(count.blows >= 20 && count.known.length > 0, JSON.stringify(count));
  assert.ok(taps / count.blows <= 4, `${taps} taps for ${count.blows} blows`);
  assert.ok(Math.max(...count.known) <= 6);
});

test("an evening on a static host, by links alone", async (t) => {
  const [gm, player] = await Promise.all([0, 1].map(() => app.visit(t, { viewport })));
  await startCampaign(gm, "The Salt Road", examplesRules(gm));
  const invitation = await gm.getByLabel("Invitation", { exact: true }).inputValue();
  await openFiles(player, { "ysolde.json": example("duellist") });
  await player.locator(".editor").waitFor();
  await player.goto(invitation);
  await player.getByLabel("Start from").selectOption({ index: 1 });
  await assertAccessible(player, "an invitation");
  await button(player, "Build a character for it").click();
  await gm.goto(await sendToGm(player));
  await gm
    .getByRole("region", { name: "The party" })
    .getByText(/^Legal/)
    .waitFor();
  await assertAccessible(gm, "a campaign");

  const foes = await prepareAmbush(gm);
  await t.test("real dice are typed, and a deed is taken back", async () => {
    const row = combatant(gm, foes[0]);
    const before = await row.textContent();
    await button(gm, `Target: ${foes[0]}`).click();
    await button(gm, "Real dice").click();
    await button(gm.getByRole("group", { name: `Successes of ${ysolde}` }), "1").click();
    await button(gm.getByRole("group", { name: `Successes of ${foes[0]}` }), "2").click();
    await settled(gm);
    await gm.reload();
    await gm.getByText("1 − 2: a miss").waitFor();
    await button(gm, "Done").click();
    await row.getByText(`faces ${ysolde}`).waitFor();
    assert.notEqual(await row.textContent(), before);
    await button(gm, /^Take back: Ysolde/).click();
    assert.equal(await row.textContent(), before);
  });
  await wound(gm, ysolde, { pain: 7 });
  await shareTheSpoils(gm, foes);
  await link(gm, "The Salt Road").click();
  await gm.getByText("Its player does not have your changes yet.").waitFor();
  const back = await linkIn(gm, () => button(gm, `Send back ${ysolde}`).click());

  // Meanwhile the player has played on.
  await startPlay(player);
  await button(player, "Raise fatigue").click();
  await player.goto(back);
  await button(player, `Update ${ysolde}`).click();
  await player.waitForURL(/\/sheet$/);
  await startPlay(player);
  await advance(player);
  assert.deepEqual(await deedsIn(player), ["wound", "gain", "money", "award", "advance"]);
  await t.test("the GM's figures for that wound have reached the player", async () => {
    const { rules } = JSON.parse(await characterFile(player));
    assert.equal(rules.tables.wounds["thigh-cutting-1"].pain, 7);
  });
  await gm.goto(await sendToGm(player));
  await button(gm, `Update ${ysolde}`).click();
  const vitals = await gm.locator(".screen-vitals div").allTextContents();
  assert.deepEqual([vitals[1], vitals[4]], ["Pain7", "Fatigue1"]);
  assert.equal(await gm.locator(".seat-card").count(), 1);

  await t.test("the campaign goes to another browser as one file", async (t) => {
    await button(gm, "More for this campaign").click();
    const { name, text } = await downloaded(gm, () => button(gm, "Download the campaign").click());
    const other = await app.visit(t);
    await openFiles(other, { [name]: text });
    await link(other, "The Salt Road").click();
    await link(other, "Fight: Ambush").click();
    await combatant(other, ysolde).getByText("pain 7").waitFor();
  });
});

test("an evening at a table, with the GM on two devices", async (t) => {
  const url = await homeNetwork(t);
  const [gm, phone, ann, bo] = await Promise.all([0, 1, 2, 3].map(() => app.visit(t, { url, viewport })));
  const invitation = await openTable(gm, "The Salt Road", examplesRules(gm));
  for (const [page, player, name] of [
    [ann, "Ann", ysolde],
    [bo, "Bo", matthias],
  ]) {
    await takeSeat(page, invitation, player, { ...example("duellist"), name });
    await handIn(page);
    await startPlay(page);
  }
  await link(gm, matthias).waitFor();
  await button(gm, "To my phone").click();
  const secret = await gm.getByRole("dialog").getByLabel("Your secret link", { exact: true }).inputValue();
  await button(gm, "Close").click();
  const foes = await prepareAmbush(gm);

  await phone.goto(secret);
  await link(phone, "Fight: Ambush").click();
  await combatant(phone, foes[2]).waitFor();
  await wound(phone, ysolde, { pain: 7 });
  await combatant(gm, ysolde).getByText("pain 7").waitFor();
  await ann.locator(".play-vitals").getByText(/^7 \//).waitFor();

  await t.test(
    "everyone sees a roll, and dice are spent by the roller's or the GM's count until the next round",
    async () => {
      const left = bo.getByRole("group", { name: "dice left" }).locator("output");
      const pool = Number(await left.textContent());
      await bo.locator(".weapon-rolls button").first().click();
      const thrown = Number(
        await bo.getByRole("group", { name: "dice", exact: true }).locator("output").textContent(),
      );
      await button(bo, "Roll").click();
      await bo.getByText("to set against your foe's").waitFor();
      await button(bo, "Close").click();
      assert.equal(await left.textContent(), String(pool - thrown));
      for (const page of [gm, ann])
        await page.getByText(new RegExp(`^Bo: .*, ${thrown} dice at TN`)).waitFor();

      await button(gm, `More for ${matthias}`).click();
      await gm.getByRole("group", { name: "dice left" }).getByRole("button").first().click();
      await button(gm, "Close").click();
      await left.getByText(String(pool - 1), { exact: true }).waitFor();
      await button(gm, "Next round").click();
      await left.getByText(String(pool), { exact: true }).waitFor();
    },
  );

  await t.test("figures that the GM copies from the book are no change of the rules", async () => {
    assert.equal(await ann.getByText("has changed the rules").count(), 0);
    const guest = await app.visit(t, { url: invitation });
    await guest.getByText("The figures of 1 wound are filled in.").first().waitFor();
  });

  await t.test("players see a foe's figures once the GM shows them", async () => {
    await wound(gm, foes[0], { level: 2, pain: 13 });
    const shown = bo.getByRole("region", { name: "At the table" });
    await shown.getByText(foes[0], { exact: true }).waitFor();
    assert.doesNotMatch(await shown.textContent(), /pain 13/);
    await button(gm, `More for ${foes[0]}`).click();
    await gm.getByLabel("Show the players its figures").check();
    await button(gm, "Close").click();
    await shown.getByText("pain 13").waitFor();
  });

  await shareTheSpoils(gm, foes);
  await playTab(ann, "Journal").click();
  await ann.locator("main").getByText(/9 arc/).first().waitFor();
  await advance(ann);
  assert.deepEqual(await deedsIn(ann), ["wound", "gain", "money", "award", "advance"]);
  await link(gm, "The Salt Road").click();
  await gm.getByRole("region", { name: "What needs a verdict" }).getByText("Strength").waitFor();
});

test("with the host's link a campaign goes online with its encounters, and comes home when its table closes", async (t) => {
  const server = await startServer(t, { args: ["--url", `http://${insecureHost}`] });
  const url = `http://${insecureHost}:${server.port}/`;
  const gm = await app.visit(t, { url });
  await startCampaign(gm, "The Salt Road");
  await button(gm, "New encounter").click();
  await gm.getByLabel("Name of the encounter").fill("Ambush");
  await link(gm, "The Salt Road").click();
  const putOnline = async () => {
    await button(gm, "More for this campaign").click();
    await button(gm, "Put it online").click();
    await button(gm.getByRole("dialog"), "Put it online").click();
  };
  await putOnline();
  await gm.getByText("starting a table needs the host's link").waitFor();
  await gm.goto(`${url}#/host/${readFileSync(join(server.data, "host-token"), "utf8").trim()}`);
  await link(gm, "The Salt Road").click();
  await Promise.all([
    gm.waitForResponse((answer) => answer.url().endsWith("table/encounters") && answer.ok()),
    putOnline(),
  ]);
  await gm.getByText("Plain HTTP is not private").waitFor();
  await link(gm, "Ambush").waitFor();
  await link(gm, "Rules and links").click();
  await button(gm, "Close the table").click();
  await button(gm, "Close it for good").click();
  await gm.getByText("In this browser", { exact: true }).waitFor();
  await link(gm, "The Salt Road").click();
  await link(gm, "Ambush").waitFor();
});

test("what is typed from the book for one character is proposed for the next, and to a campaign", async (t) => {
  const page = await app.visit(t);
  const home = () => page.getByRole("link", { name: /^Muster/ }).click();
  for (const name of ["duellist", "thief"]) {
    await openFiles(page, { "character.json": example(name) });
    await page.locator(".editor").waitFor();
    await startPlay(page);
    await playTab(page, "Wounds").click();
    await button(page, "Add a wound").click();
    const pain = page.getByLabel("Pain", { exact: true });
    assert.equal(await pain.inputValue(), name === "thief" ? "6" : "");
    await pain.fill("6");
    await button(page, "Add the wound").click();
    await home();
  }
  await startCampaign(page, "The Salt Road");
  await page.getByText("1 figure from the book that these rules lack").click();
  await button(page, "Add them to the rules").click();
  await link(page, "Edit the rules").click();
  await page.getByRole("link", { name: /^Wounds/ }).click();
  await page.getByText("Chest, cutting 1").first().waitFor();
});
