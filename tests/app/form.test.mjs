import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, goToStep, startApp } from "../support/browser.mjs";
import { edit, number, saved, textBox } from "../support/form.mjs";

const app = await startApp(after);

test("the form", async (t) => {
  const page = await edit(await app.visit(t));

  await t.test(
    "a key is answered before the next frame, in its own row alone, and stored after it",
    async () => {
      await goToStep(page, "Attributes");
      await number(page, "Strength").focus();
      await page.evaluate(() => {
        const touched = new Set();
        const note = (changes) =>
          changes.forEach(({ target }) =>
            touched.add(target.parentElement.closest(".entry")?.querySelector("strong").textContent),
          );
        new MutationObserver(note).observe(document.querySelector(".entries.paired"), {
          subtree: true,
          attributes: true,
          childList: true,
          characterData: true,
          attributeFilter: ["aria-valuenow"],
        });
        const stored = () => JSON.stringify({ ...localStorage });
        const endurance = () => {
          const input = document.querySelector("input[aria-label=Endurance]");
          return { max: input.ariaValueMax, stopped: input.nextElementSibling.matches(".stopped") };
        };
        window.before = endurance();
        window.frame = new Promise((resolve) =>
          addEventListener(
            "keydown",
            () => {
              const before = stored();
              requestAnimationFrame(() =>
                resolve({
                  budget: document.querySelector(".meter strong").textContent,
                  touched: [...touched],
                  value: document.activeElement.value,
                  endurance: endurance(),
                  stored: stored() !== before,
                }),
              );
            },
            { capture: true, once: true },
          ),
        );
      });
      await page.keyboard.press("ArrowDown");
      assert.deepEqual(await page.evaluate(() => window.frame), {
        budget: "1 left",
        touched: ["Strength"],
        value: "4",
        endurance: { max: "5", stopped: false },
        stored: false,
      });
      assert.deepEqual(await page.evaluate(() => window.before), { max: "4", stopped: true });
      await page.keyboard.press("ArrowUp");
    },
  );

  await t.test(
    "pasting past the limit keeps what was typed, and what was pasted stays to be cut down",
    async () => {
      await goToStep(page, "Story");
      const notes = textBox(page, "Notes");
      await notes.pressSequentially("Owes");
      await page.keyboard.insertText("x".repeat(20_000));
      assert.match(await page.getByRole("alert").innerText(), /not saved.*20,?000/);
      assert.equal((await saved(page)).biography.notes, "Owes");
      assert.equal((await notes.inputValue()).length, 20_004);
      await notes.fill("Owes 3 gp");
      assert.equal(await page.getByRole("alert").count(), 0);
      await button(page, "Undo").click();
      assert.equal(await notes.inputValue(), "");
    },
  );

  await t.test(
    "the shop draws the rows in view, and scrolling or Tab reaches the others in order",
    async () => {
      await goToStep(page, "Equipment");
      const rows = page.getByRole("list", { name: "goods" }).getByRole("listitem");
      const size = Number(await rows.first().getAttribute("aria-setsize"));
      assert.ok(size > 100 && (await rows.count()) < 20);
      await rows.first().getByRole("spinbutton").focus();
      const places = new Set();
      while (places.size < 25) {
        places.add(await page.evaluate(() => Number(document.activeElement.closest("li").ariaPosInSet)));
        await page.keyboard.press("Tab");
      }
      assert.deepEqual(
        [...places],
        Array.from({ length: 25 }, (_, at) => at + 1),
      );
      await page.keyboard.press("Shift+Tab");
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      await page.locator(`[aria-posinset="${size - 2}"]`).waitFor();
      assert.ok((await rows.count()) < 25);
      assert.equal(await page.evaluate(() => document.activeElement.closest("li").ariaPosInSet), "25");
    },
  );
});
