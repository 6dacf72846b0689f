// Drives Debian's Firefox and WebKit, which Playwright cannot. Each driver has only what the journeys need:
// `goto`, `reload`, `evaluate`, and `click`, `type` and `upload`, which take a CSS selector.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { scratch } from "./muster.mjs";

const patience = 60_000;

/** Gives the first truthy answer of `probe`. A probe that throws, as one does while a page loads, is tried again. */
export async function eventually(probe, what) {
  let fault;
  for (const end = Date.now() + patience; Date.now() < end; await pause(50)) {
    const answer = await probe().catch((error) => void (fault = error));
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`, { cause: fault });
}

async function firefox(test) {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)))
    .find(existsSync);
  // Firefox 140 cannot emulate a viewport, so the window itself has the size.
  const window = { defaultViewport: null, args: ["--width=1280", "--height=900"] };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 2 * patience,
    ...window,
  });
  test.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(patience);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(test) {
  const port = await freePort();
  let stop;
  // Hooks run in order, and the browser must be gone before its folder is.
  test.after(() => stop());
  const home = scratch(test);
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const closed = once(driver, "close");
  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  stop = async () => {
    await send("", undefined, "DELETE").catch(() => undefined);
    process.kill(-driver.pid);
    await closed;
  };
  await eventually(() => send("/status"), "WebKit's driver");
  const { sessionId } = await send("/session", { capabilities: {} });
  address += `/session/${sessionId}`;
  await send("/window/rect", { width: 1280, height: 1000 });
  const element = async (value) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  const type = async (selector, text) => send(`${await element(selector)}/value`, { text });
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (script, ...args) =>
      send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    type,
    upload: type,
  };
}

/** By name, a function that starts the browser with an empty profile, and stops it after the test. */
export const otherBrowsers = { Firefox: firefox, WebKit: webkit };
