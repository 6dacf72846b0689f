// For scripts/test-install, which names the installed program and the unpacked archive.
import { after, test } from "node:test";

import { button, startApp } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";

const app = await startApp(after);

async function startCharacter(page) {
  await button(page, "New character: Song of Swords").click();
  await page.locator(".editor").waitFor();
}

test("the program serves the app", async (t) => {
  const { url } = await startServer(t);
  await startCharacter(await app.visit(t, { url }));
});

test("the archive works on a static host", async (t) => startCharacter(await app.visit(t)));
