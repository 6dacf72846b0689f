// No edit loses a choice.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, button, goToStep, startApp } from "../support/browser.mjs";
import { settled } from "../support/browser-storage.mjs";
import { edit, goHome, number, rosterNames, saved, tab, textBox, ysolde } from "../support/form.mjs";

const app = await startApp(after);

test("one choice never alters another", async (t) => {
  const page = await edit(await app.visit(t));
  const before = await saved(page);

  await t.test("lowering every category", async () => {
    await goToStep(page, "Creation points");
    const boxes = await page.getByRole("spinbutton").all();
    for (const box of boxes) await box.fill("1");
    const pcp = Object.fromEntries(Object.keys(before.pcp).map((id) => [id, 1]));
    assert.deepEqual(await saved(page), { ...before, pcp });
    await page
      .getByRole("link", { name: /The attributes cost 27 points and you have 22: 5 too many/ })
      .waitFor();
    for (const [at, amount] of Object.values(before.pcp).entries()) await boxes[at].fill(String(amount));
    assert.deepEqual(await saved(page), before);
  });

  await t.test("changing race and power level", async () => {
    await goToStep(page, "Race");
    await button(page, "Goblin").click();
    await goToStep(page, "Campaign");
    await button(page, "Low (Grittiest)").click();
    assert.deepEqual(await saved(page), { ...before, race: "goblin", power_level: "low" });
  });

  await t.test("undo and redo, by button and by key", async () => {
    await button(page, "Undo").click();
    await page.keyboard.press("Control+z");
    assert.deepEqual(await saved(page), before);
    await button(page, "Redo").click();
    await page.keyboard.press("Control+Shift+z");
    assert.deepEqual(await saved(page), { ...before, race: "goblin", power_level: "low" });
  });
});

test('typing "10" over "10" leaves no trace of the "1" on the way', async (t) => {
  const allies = Array.from({ length: 10 }, (_, at) => ({ id: "allies", rank: 1, detail: `Friend ${at}` }));
  const pcp = { ...ysolde.pcp, attributes: 10 };
  const page = await edit(await app.visit(t), { ...ysolde, power_level: "awesome", pcp, boons: allies });
  const before = await saved(page);
  const retype = async (name) => {
    await number(page, name).click();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("10");
    assert.deepEqual(await saved(page), before, name);
  };
  await goToStep(page, "Creation points");
  await retype("PCP in Attributes");
  await goToStep(page, "Boons & banes");
  await retype("Allies");
  await goToStep(page, "Equipment");
  await tab(page, "Your gear").click();
  await retype("Rope");
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
});

test("an edit survives closing the tab at once, even if the database had not taken it", async (t) => {
  const page = await edit(await app.visit(t));
  await textBox(page, "Name").fill("Saved");
  await page.reload();
  assert.equal(await textBox(page, "Name").inputValue(), "Saved");

  await page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await textBox(page, "Name").fill("Saved again");
  const [context, address] = [page.context(), page.url()];
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto(address);
  assert.equal(await textBox(reopened, "Name").inputValue(), "Saved again");
  await goHome(reopened);
  assert.deepEqual(await rosterNames(reopened), ["Saved again"]);
});

test("two tabs do not overwrite each other", async (t) => {
  const init = () => {
    window.channels = [];
    window.BroadcastChannel = class extends BroadcastChannel {
      place = window.channels.push(this);
    };
  };
  const first = await edit(await app.visit(t, { init }));
  const second = await first.context().newPage();
  await second.goto(first.url());

  await t.test("each takes in the other's edits", async () => {
    await textBox(first, "Name").fill("Renamed");
    await second.getByRole("banner").getByText("Renamed").waitFor();
    await button(second, "High Fantasy").click();
    await first.locator("[aria-pressed=true]", { hasText: "High Fantasy" }).waitFor();
    const { name, power_level } = await saved(first);
    assert.deepEqual([name, power_level], ["Renamed", "high"]);
  });

  await t.test("both values are shown when one tab had not heard of the other's", async () => {
    await settled(second);
    await second.evaluate(() => window.channels.forEach((channel) => (channel.onmessage = null)));
    await button(first, /^Low/).click();
    await textBox(first, "Name").fill("From the first");
    await settled(first);
    await button(second, /^Awesome/).click();
    const clash = first.getByRole("region", { name: "Changed in two places" });
    await clash.waitFor();
    await first.reload();
    assert.match(await clash.innerText(), /Power level[^]*Awesome[^]*Low/);
    await assertAccessible(first, "a clash");
    await button(clash, /^Use this/).click();
    await clash.waitFor({ state: "detached" });
    const { name, power_level } = await saved(first);
    assert.deepEqual([name, power_level], ["From the first", "low"]);
  });
});

test("a trap in the engine restarts it and keeps the character", async (t) => {
  const init = () => {
    const { Instance } = WebAssembly;
    window.engine = { starts: 0, traps: 0 };
    WebAssembly.Instance = function (...parts) {
      const { exports } = new Instance(...parts);
      window.engine.starts++;
      const muster_answer = () => {
        if (window.engine.traps-- > 0) throw new WebAssembly.RuntimeError("unreachable");
        return exports.muster_answer();
      };
      return { exports: { ...exports, muster_answer } };
    };
  };
  const page = await edit(await app.visit(t, { init }));
  const before = await saved(page);
  await page.evaluate(() => (window.engine.traps = Infinity));
  await button(page, "High Fantasy").click();
  await page
    .getByRole("alert")
    .getByText(/was restarted\. Your character is as it was/)
    .waitFor();
  assert.deepEqual(await saved(page), before);

  const starts = await page.evaluate(() => ((window.engine.traps = 1), window.engine.starts));
  await button(page, "High Fantasy").click();
  assert.deepEqual(await saved(page), { ...before, power_level: "high" });
  assert.equal(await page.evaluate(() => window.engine.starts), starts + 2);
});
