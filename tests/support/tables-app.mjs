// What a GM and the players do at a table, in the page.
import { assertAccessible, button, insecureHost, openFiles } from "./browser.mjs";
import { startServer } from "./server.mjs";

/** The address of a server that the browser takes for another computer's, on plain HTTP. */
export async function homeNetwork(t) {
  const { port } = await startServer(t, { args: ["--url", `http://${insecureHost}`, "--open-to-all"] });
  return `http://${insecureHost}:${port}/`;
}

/** Gives the join link. `choose` sets the rules. */
export async function openTable(gm, name, choose) {
  await gm.getByRole("link", { name: "Start a campaign" }).click();
  await gm.getByLabel("Name of the campaign").fill(name);
  await choose?.();
  await assertAccessible(gm, "opening a table");
  await button(gm, "Start it online").click();
  return gm.getByLabel("Join link", { exact: true }).inputValue();
}

export const verdict = (page, words) =>
  page.getByRole("status", { name: "Verdict" }).getByText(words).waitFor();

export async function takeSeat(page, link, player, character) {
  if (character) {
    await openFiles(page, { "character.json": character });
    await page.locator(".editor").waitFor();
  }
  await page.goto(link);
  await page.getByLabel("Your own name").fill(player);
  if (character) await page.getByLabel("Start from").selectOption({ index: 1 });
  await assertAccessible(page, "the invitation");
  await button(page, "Take a seat").click();
  await verdict(page, "Not handed in");
}

export async function handIn(page) {
  await button(page, /^Hand in/).click();
  await verdict(page, "Awaits a verdict");
}

/** Hands in with the request's character changed on its way, and gives the refusal that the page shows. */
export async function cheat(page, change) {
  const tamper = (route) => {
    const body = route.request().postDataJSON();
    return route.continue({ postData: { ...body, character: change(body.character) } });
  };
  await page.route("**/seat/character", tamper, { times: 1 });
  await button(page, /^Hand in/).click();
  return page.getByRole("region", { name: "Your seat" }).getByRole("alert").innerText();
}

/** The server gets each request to `pattern`, and the page no answer, until the function that this gives is called. */
export async function dropAnswers(page, pattern) {
  const drop = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route(pattern, drop);
  return () => page.unroute(pattern, drop);
}
