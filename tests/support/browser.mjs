// Drives the built app (build/web) in Chromium. CHROMIUM names the program, if it is not on the PATH.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { root } from "./muster.mjs";
import { jargonIn, textsOn } from "./plain-words.mjs";

export const appFolder = join(root, "build/web");
export const desktop = { width: 1440, height: 900 };
export const phone = { width: 360, height: 740 };

/** Chromium takes this name for loopback, but treats it as any other site on plain HTTP. */
export const insecureHost = "muster.test";

export function launch() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found,
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`],
  });
}

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * A plain static host, with the app under a path. Gives `url`, `close()`, `sent`, the gzipped size of each file
 * fetched, and `replaced`, a map in which a test can put other content for a file.
 */
export async function staticHost() {
  const prefix = "/some/where/";
  const host = { sent: new Map(), replaced: new Map() };
  const packed = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(prefix.length) || "index.html";
    const file = join(appFolder, name);
    if (!path.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    if (!packed.has(name)) packed.set(name, gzipSync(readFileSync(file), { level: 9 }));
    const body = host.replaced.has(name) ? gzipSync(host.replaced.get(name)) : packed.get(name);
    host.sent.set(name, body.length);
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

/**
 * For the top of a test file: `const app = await startApp(after)`. Then `app.visit(test, options)` gives a page
 * in a browser profile of its own. The test fails if that page throws, breaks the content security policy or
 * asks anything of another origin. The options are `url`, `init` (a script to run first) and Playwright's own.
 */
export async function startApp(after) {
  const [browser, host] = await Promise.all([launch(), staticHost()]);
  after(async () => {
    await browser.close();
    host.close();
  });
  async function visit(test, { url = host.url, init, ...options } = {}) {
    const context = await browser.newContext({ viewport: desktop, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load"))
        faults.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin && !request.url().startsWith("data:")) {
        faults.push(`A request left the origin: ${request.url()}`);
      }
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("main").waitFor();
    return page;
  }
  return { host, visit };
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Gives the `name` and `text` of the file that `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** The text of the character in the editor, downloaded through its menu. */
export async function characterFile(page) {
  await button(page, "Share, print and more").click();
  const menu = page.getByRole("banner");
  return (await downloaded(page, () => button(menu, "Download the file").click())).text;
}

/** From the home page. Gives the file's `name` and `text`. */
export async function backUpAll(page) {
  await button(page, "Export").click();
  return downloaded(page, () => button(page, "Back up all").click());
}

/** Opens files from the home page: `{"name.json": content}`, where content is text, bytes or JSON. */
export async function openFiles(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  const bytes = (content) =>
    Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: bytes(content),
    })),
  );
}

/** Goes to a step of the editor by its title, at either width. */
export async function goToStep(page, title) {
  await page.locator(".editor").waitFor();
  if (await button(page, "Steps").isVisible()) await button(page, "Steps").click();
  await page.locator(".steps:visible a", { has: page.getByText(title, { exact: true }) }).click();
  await page.getByRole("heading", { level: 1, name: title, exact: true }).waitFor();
}

/** Words of an ordinary length that a narrow box has split over two lines. */
const brokenWords = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [range, broken] = [new Range(), new Set()];
    while (texts.nextNode()) {
      const { parentElement: holder } = texts.currentNode;
      // What is only read aloud is squeezed into one pixel.
      if (holder.closest(".unseen") || getComputedStyle(holder).clipPath !== "none") continue;
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<!\S)[A-Za-z]{3,14}\b/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.add(word);
      }
    }
    return [...broken];
  });

/** The page, a dialog or a fixed bar that large text makes too wide, with the first things that stick out. */
const tooWideWithLargeText = (page) =>
  page.evaluate(() => {
    const { style, clientWidth } = document.documentElement;
    style.fontSize = "200%";
    const wide = [
      ...document.querySelectorAll("html, dialog[open], .dialog-body, .dock, .play-dock, .budget-strip"),
    ]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => {
        const out = [...box.querySelectorAll("*")].filter(
          (one) => one.getBoundingClientRect().right > clientWidth,
        );
        return [box, ...out.slice(0, 3)].map((one) => one.cloneNode().outerHTML).join(" ");
      });
    style.fontSize = "";
    return wide;
  });

/**
 * Asserts that the words are plain and unbroken, that axe finds nothing in either theme, that nothing scrolls sideways, on a
 * phone even with text at twice the size, and that targets are 44 px.
 */
export async function assertAccessible(page, screen) {
  assert.deepEqual(jargonIn(await textsOn(page)), [], screen);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Only colours differ between the themes.
  for (const [colorScheme, options] of [
    ["dark", { runOnly: ["color-contrast"] }],
    ["light", {}],
  ]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run({
        ...options,
        resultTypes: ["violations"],
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, options);
    assert.deepEqual(violations, [], `${screen}, ${colorScheme}`);
  }
  const misfits = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const small = [...document.querySelectorAll("a, button, input, select, summary")].filter((control) => {
      const { width, height } = (
        control.closest("label, .character, .option") ?? control
      ).getBoundingClientRect();
      const inSentence = getComputedStyle(control).display === "inline" && control.closest("p");
      return control.checkVisibility() && !inSentence && Math.min(width, height) < 43.5;
    });
    return [...(scrollWidth > clientWidth ? ["scrolls sideways"] : []), ...small.map((one) => one.outerHTML)];
  });
  assert.deepEqual(misfits, [], screen);
  assert.deepEqual(await brokenWords(page), [], screen);
  if (page.viewportSize().width <= phone.width)
    assert.deepEqual(await tooWideWithLargeText(page), [], screen);
}
