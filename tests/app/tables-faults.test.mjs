// A table on a bad connection, and with rules that change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { succeed, tableInPlay } from "../support/api.mjs";
import { button, insecureHost, phone, startApp } from "../support/browser.mjs";
import { root } from "../support/muster.mjs";
import { sql, startServer } from "../support/server.mjs";
import { dropAnswers, openTable, takeSeat, verdict } from "../support/tables-app.mjs";

const app = await startApp(after);
const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const silence = (page) =>
  page
    .getByRole("alert")
    .getByText(/does not answer/)
    .first();
const linkIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();
const tokenIn = (link) => link.split("/").at(-1);

test("a lost answer locks nobody out, and makes no second seat", async (t) => {
  const server = await startServer(t, { args: ["--url", "https://muster.example", "--open-to-all"] });
  const gm = await app.visit(t, { url: server.url, viewport: phone });
  const invitation = tokenIn(await openTable(gm, "The Salt Road"));

  const ann = await app.visit(t, { url: `${server.url}#/join/${invitation}` });
  let mend = await dropAnswers(ann, "**/api/v1/seats");
  await ann.getByLabel("Your own name").fill("Ann");
  await button(ann, "Take a seat").click();
  await silence(ann).waitFor();
  await mend();
  await ann.reload();
  await button(ann, "Take a seat").click();
  await verdict(ann, "Not handed in");
  assert.equal(sql(server.data, "SELECT player FROM seats"), "Ann\n");
  await button(ann, "The table's rules and your link").click();
  assert.match(await linkIn(ann, "Your seat's link"), /^https:\/\/muster.example\/#\/seat\//);

  await gm.getByRole("link", { name: "Rules and links" }).click();
  await button(gm, "Copy: Join link").click();
  await gm.getByText("Copied.").waitFor();
  await button(gm, "Replace the join link").click();
  await button(gm, "Replace it").click();
  await gm.getByText("Copied.").waitFor({ state: "detached" });
  await ann.goto(`${server.url}#/join/${tokenIn(await linkIn(gm, "Join link"))}`);
  await ann.getByText("You already have a seat here, as Ann.").waitFor();

  await gm.getByText("Show your secret link").click();
  const old = await linkIn(gm, "Your secret link");
  mend = await dropAnswers(gm, "**/gm-token");
  await button(gm, "Replace your secret link").click();
  await button(gm, "Replace it").click();
  await silence(gm).waitFor();
  await mend();
  await gm.reload();
  await gm.getByText("Show your secret link").click();
  const replaced = await linkIn(gm, "Your secret link");
  assert.notEqual(replaced, old);

  await button(gm, "Replace your secret link").click();
  await button(gm, "Replace it").click();
  await gm.getByRole("dialog").waitFor({ state: "detached" });
  const token = tokenIn(await linkIn(gm, "Your secret link"));
  await succeed(server, "removeSeat", { token, number: 1 });
  await ann.reload();
  await button(ann, "Take a seat").waitFor();
  assert.equal(await ann.getByText(/already have a seat/).count(), 0);
});

test("a change of rules is told to both sides, and an open power level leaves the party where it was", async (t) => {
  const server = await startServer(t);
  const gm = await app.visit(t, { url: server.url });
  const link = await openTable(gm, "The Salt Road", () => button(gm, /^High/).click());
  const secret = tokenIn(await linkIn(gm, "Your secret link"));
  const bo = await app.visit(t, { url: server.url });
  const dwarf = read("tests/fixtures/format-1/swords.json");
  await takeSeat(bo, link, "Bo", dwarf);

  const mend = await dropAnswers(bo, "**/seat/character");
  await button(bo, "Hand in").click();
  await verdict(bo, "Awaits a verdict");
  await mend();
  await bo
    .getByText(/does not answer/)
    .first()
    .waitFor({ state: "detached" });
  await gm.getByRole("link", { name: dwarf.name }).click();
  await button(gm, "Approve").click();

  await gm.getByRole("link", { name: "Rules and links" }).click();
  await gm.getByLabel("Let each player choose their own").check();
  await gm.getByText(/Everyone who has handed in is legal/).waitFor();
  await button(gm, "Save the rules").click();
  await gm.getByText("1 of 1 approved").waitFor();
  await button(bo, "I have seen it").click();
  await verdict(bo, "You are ready to play");

  const change = (version, rules) =>
    succeed(server, "changeTable", { token: secret, body: { version, name: "The Salt Road", rules } });
  await change(2, { tables: { races: { dwarf: { modifiers: { wil: -1 } } } } });
  await bo
    .getByRole("region", { name: "Your character" })
    .getByText(/^Willpower/)
    .waitFor();
  await gm.getByText("Changed by new rules").waitFor();
  await gm.getByRole("link", { name: dwarf.name }).click();
  await gm
    .getByRole("region", { name: "What your new rules have changed" })
    .getByText(/^Willpower/)
    .waitFor();

  await bo.goto(`${server.url}#/`);
  await change(3, { power_level: "low" });
  await bo.getByText("Now illegal").waitFor();
  await bo
    .locator(".character", { hasText: "Seated at The Salt Road" })
    .getByText(/to fix/)
    .waitFor();
});

test("on plain HTTP, Play opens after the server has stopped", async (t) => {
  const server = await startServer(t, { args: ["--url", `http://${insecureHost}`, "--open-to-all"] });
  const { seats } = await tableInPlay(server);
  const ann = await app.visit(t, { url: `http://${insecureHost}:${server.port}/#/seat/${seats[0]}/sheet` });
  const listed = Object.values(await (await fetch(`${server.url}assets.json`)).json());
  const code = listed.map(({ file }) => file).filter((file) => file.endsWith(".js"));
  await ann.waitForFunction(
    (files) => files.every((file) => performance.getEntriesByName(new URL(file, location).href).length > 0),
    code,
  );
  await server.stop();
  await ann.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await ann.getByRole("navigation", { name: "Play" }).waitFor();
});
