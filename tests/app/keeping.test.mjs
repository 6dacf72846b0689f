// Nothing that a player made or typed is lost, and nothing is done twice.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, button, downloaded, goToStep, phone, startApp } from "../support/browser.mjs";
import { readStorage, settled } from "../support/browser-storage.mjs";
import { fullSheet, serialize } from "../support/builder-save.mjs";
import {
  edit,
  goHome,
  number,
  rosterAction,
  rosterNames,
  saved,
  tab,
  textBox,
  ysolde,
} from "../support/form.mjs";

const app = await startApp(after);
const dialog = (page) => page.getByRole("dialog");

test("a deleted character waits in the bin until it is emptied, and a copy is an equal", async (t) => {
  const page = await edit(await app.visit(t));
  await page.getByLabel("Work out my PCP for me").check();
  await goHome(page);
  await rosterAction(page, "Ysolde", "Duplicate");
  await rosterAction(page, "Ysolde", "Delete");
  await page.reload();
  assert.deepEqual(await rosterNames(page), ["Ysolde (copy)"]);
  await button(page, "Bin (1)").click();
  await assertAccessible(page, "the bin");
  await button(page, "Restore Ysolde").click();
  await button(page, "Close").click();
  assert.deepEqual(await rosterNames(page), ["Ysolde", "Ysolde (copy)"]);

  await rosterAction(page, "Ysolde", "Delete");
  await button(page, "Bin (1)").click();
  await button(page, "Empty the bin").click();
  await button(page, "Delete 1 thing for good").click();
  await button(page, "Close").click();
  await settled(page);
  assert.equal(Object.keys((await readStorage(page)).databases.muster.documents).length, 1);
  await page.getByRole("link", { name: "Ysolde (copy)" }).click();
  assert.ok(await page.getByLabel("Work out my PCP for me").isChecked());
});

test("a repair that is applied late keeps what another tab did meanwhile", async (t) => {
  const page = await edit(await app.visit(t), { ...ysolde, attributes: { ...ysolde.attributes, str: 8 } });
  await button(page, "Make it legal").click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await textBox(other, "Name").fill("Renamed");
  await page.locator(".masthead").getByText("Renamed").waitFor();
  await button(page, /^Apply/)
    .first()
    .click();
  await button(page, "Make it legal").waitFor({ state: "detached" });
  assert.equal((await saved(page)).name, "Renamed");
});

test("an edit outlasts a tab that closes before it is painted, and a connection that the system closed", async (t) => {
  const init = () => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      window.connections.add(this);
      return transaction.apply(this, args);
    };
  };
  const page = await edit(await app.visit(t, { init }));
  await settled(page);
  await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await textBox(page, "Name").fill("Reconnected");
  await settled(page);
  const [stored] = Object.values((await readStorage(page)).databases.muster.documents);
  assert.equal(stored.doc.about.card.name, "Reconnected");

  await textBox(page, "Name").evaluate((input) => {
    window.requestAnimationFrame = () => 0;
    input.value = "Last words";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const next = await page.context().newPage();
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await next.goto(app.host.url);
  await next.getByRole("link", { name: "Last words" }).waitFor();
});

test("an own item keeps what was typed, can be changed, and a double click removes one thing", async (t) => {
  const page = await edit(await app.visit(t));
  await goToStep(page, "Equipment");
  const box = (label) => dialog(page).getByLabel(label, { exact: true });
  const begin = async () => {
    await tab(page, /^Your gear/).click();
    await button(page, "Add an item of your own").dblclick();
  };
  await begin();
  await box("Name").fill("Flail");
  await box("Price each").fill("2 sp");
  await box("Kind").selectOption("melee");
  await box("Target number").first().fill("8");
  await page.mouse.click(5, 500);
  assert.equal(await box("Name").inputValue(), "Flail");
  await page.reload();
  await begin();
  await button(page, "Add to your gear").click();
  assert.equal(await dialog(page).getByRole("alert").innerText(), "Swing type is missing.");
  await box("Type").first().selectOption("bludgeoning");
  await button(page, "Add to your gear").click();

  await page.getByLabel("Details of Flail").click();
  await button(page, "Change its numbers: Flail").click();
  await box("Target number").first().fill("7");
  await button(page, "Save the changes").click();
  const { inventory } = await saved(page);
  const { name, price, swing } = inventory.at(-1);
  assert.deepEqual([name, price, Number(swing.tn), swing.type], ["Flail", "2 sp", 7, "bludgeoning"]);

  await button(page, /^Remove Ballock/).dblclick();
  assert.deepEqual((await saved(page)).inventory, inventory.slice(1));
  await page.getByRole("button", { name: "Raise Rope" }).dblclick();
  assert.equal(await number(page, "Rope").inputValue(), "12");
});

test("a paste that fails keeps its text, and what an import inferred can be read again", async (t) => {
  const page = await app.visit(t);
  const save = serialize(fullSheet());
  await button(page, "Paste a link or a save").click();
  await dialog(page).getByRole("textbox").fill(save.slice(0, 200));
  await button(page, "Import").click();
  await dialog(page).getByText("That could not be opened.").waitFor();
  await page.goBack();
  await dialog(page).waitFor({ state: "detached" });
  await button(page, "Paste a link or a save").click();
  assert.equal(await dialog(page).getByRole("textbox").inputValue(), save.slice(0, 200));
  await dialog(page).getByRole("textbox").fill(save);
  await button(page, "Import").click();
  const inferred = await dialog(page)
    .getByText(/^Edition: /)
    .innerText();
  await button(page, "Close").click();
  await textBox(page, "Name").fill("Renamed");
  await page.reload();
  await button(page, "Share, print and more").click();
  await button(page, "About the import").click();
  await dialog(page).getByText(inferred).waitFor();
});

test("the quiz takes one answer for a double click or tap, and outlasts Back", async (t) => {
  const page = await app.visit(t, { viewport: phone, hasTouch: true });
  await button(page, "New character: The Elder Scrolls: Arena").click();
  await button(page, "Take the quiz").click();
  const answer = page.getByRole("group", { name: "Answers" }).getByRole("button").first();
  await answer.dblclick();
  // As iOS sends it, with each tap a first click.
  await answer.evaluate(async (first) => {
    const group = first.parentElement;
    for (let tap = 0; tap < 2; tap++) {
      for (const type of ["pointerdown", "pointerup", "mousedown", "click"])
        group.firstChild.dispatchEvent(
          new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: "touch", detail: 1 }),
        );
      await Promise.resolve();
    }
  });
  await page.goBack();
  await dialog(page).waitFor({ state: "detached" });
  // A dialog that was closed by its button takes no Back of its own.
  await button(page, "Carry on with the quiz").click();
  await button(page, "Close").click();
  await page.goBack();
  await page.getByRole("link", { name: "Unnamed character" }).click();
  await button(page, "Carry on with the quiz").click();
  await page.getByRole("heading", { name: "Question 3 of 10" }).waitFor();
});

test("Ctrl+Z in a target box undoes the typing, and leaves the roll", async (t) => {
  const page = await edit(await app.visit(t), { game: "arena", class: "ranger", race: "nord", state: 12345 });
  await goToStep(page, "Attributes");
  await button(page, "Roll again").click();
  const target = page.getByLabel("Strength target");
  await target.pressSequentially("5");
  await page.keyboard.press("Control+z");
  assert.equal(await target.inputValue(), "");
  assert.equal((await saved(page)).rerolls, 1);
});

test("storage that may be erased is said once, with what is not backed up", async (t) => {
  const init = () => Object.defineProperty(navigator, "storage", { value: undefined });
  const page = await edit(await app.visit(t, { init, viewport: phone }));
  await goHome(page);
  const warning = page.getByRole("region", { name: "Keeping your work" });
  await warning.getByText("Not backed up: Ysolde.").waitFor();
  await assertAccessible(page, "the warning about storage");
  await downloaded(page, () => button(page, "Back up now").click());
  await warning.waitFor({ state: "detached" });
  await rosterAction(page, "Ysolde", "Duplicate");
  await button(page, "I understand").click();
  await page.reload();
  await page.getByText("Not backed up: Ysolde (copy).").waitFor();
  assert.equal(await warning.count(), 0);
});

test("storage that the browser promises to keep brings no warning", async (t) => {
  const init = () => {
    const yes = () => Promise.resolve((window.asked = (window.asked ?? 0) + 1) > 0);
    Object.defineProperty(navigator, "storage", { value: { persisted: yes, persist: yes } });
  };
  const page = await edit(await app.visit(t, { init }));
  await goHome(page);
  await page.waitForFunction(() => window.asked === 2);
  assert.deepEqual(await rosterNames(page), ["Ysolde"]);
  assert.equal(await page.getByText(/Not backed up/).count(), 0);
});
