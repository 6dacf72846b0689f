import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, goToStep, startApp } from "../support/browser.mjs";
import { edit, goHome, next, number, rosterAction, saved, textBox } from "../support/form.mjs";

const app = await startApp(after);

/** What a 390 px phone leaves for the page, between the browser's own bars. */
const viewport = { width: 390, height: 664 };

/** The controls of the page that lie under something else even when they are scrolled to. */
const covered = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("a, button, input, select")]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return (
          document
            .elementFromPoint(x + width / 2, y + height / 2)
            ?.closest(".toasts, .refusal")
            ?.contains(control) === false
        );
      })
      .map((control) => control.outerHTML),
  );

test("the first screen of a long step has several choices, and Next", async (t) => {
  const character = { game: "swords", pcp: { boons_banes: 4, wealth: 4 }, social_class: "freeman" };
  const page = await edit(await app.visit(t, { viewport }), character);
  for (const step of ["Boons & banes", "Equipment"]) {
    await goToStep(page, step);
    const inView = await page.evaluate(() => {
      const foot = document.querySelector(".dock").getBoundingClientRect().top;
      const controls = [...document.querySelectorAll(".catalogue > li > :is(.stepper, .button)")];
      return controls.filter((control) => control.getBoundingClientRect().bottom <= foot).length;
    });
    assert.ok(inView >= 3, `${step} shows ${inView}`);
    assert.ok((await page.getByRole("link", { name: /^Next: / }).boundingBox()).y < viewport.height);
  }
  await button(page, "About this step").click();
  await page.getByText(/Some schools, in the next step, have a fee/).waitFor();
  await button(page, "Filters").click();
  await textBox(page, "Order").selectOption("Dearest");
});

test("a message covers no control, and ends with its cause", async (t) => {
  const page = await edit(await app.visit(t, { viewport }));
  const refusal = page.getByRole("alert");
  await goToStep(page, "Attributes");

  await t.test("one + too many is answered below that +, and Unlock does not take its place", async () => {
    const raise = button(page, "Raise Perception");
    await raise.evaluate((control) => control.scrollIntoView({ block: "end" }));
    const { x, y } = await raise.boundingBox();
    await raise.click();
    await button(refusal, /^Unlock/)
      .first()
      .waitFor();
    assert.match(
      await page.locator(".entry", { has: raise }).innerText(),
      /needs 1 point more than you have/,
    );
    const underFinger = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x - 40, y + 22).closest("button")?.textContent,
      [x, y],
    );
    assert.doesNotMatch(underFinger ?? "", /Unlock/);
    assert.deepEqual(await covered(page), []);
  });

  await t.test("the next edit ends the refusal, and so does leaving the step", async () => {
    await button(page, "Lower Strength").click();
    await refusal.waitFor({ state: "detached" });
    await number(page, "Strength").fill("12");
    await refusal.waitFor();
    await next(page);
    await page.getByRole("heading", { name: "Boons & banes" }).waitFor();
    assert.equal(await refusal.count(), 0);
    assert.equal((await saved(page)).attributes.str, 4);
  });

  await t.test("a message gives way to the next, and goes when the page is left", async () => {
    await goHome(page);
    await rosterAction(page, "Ysolde", "Duplicate");
    await rosterAction(page, "Ysolde (copy)", "Delete");
    await rosterAction(page, "Ysolde", "Delete");
    assert.equal(await page.locator(".toast").count(), 1);
    assert.deepEqual(await covered(page), []);
    await button(page, "New character: Song of Swords").click();
    await page.locator(".editor").waitFor();
    assert.equal(await page.locator(".toast").count(), 0);
  });
});
