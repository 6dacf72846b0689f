// Compares what the page's engine, the command line and the server say of one character.
import assert from "node:assert/strict";

import { desktop } from "./browser.mjs";
import { muster } from "./muster.mjs";
import { startServer } from "./server.mjs";

/** For `init`: adds `askEngine`, which puts a request to the engine that the page is running. */
export function recordReports() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  let engine;
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      return (engine = get.call(this));
    },
  });
  window.askEngine = (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    const inbox = engine.muster_request(bytes.length);
    new Uint8Array(engine.memory.buffer, inbox, bytes.length).set(bytes);
    const reply = engine.muster_answer();
    return JSON.parse(
      new TextDecoder().decode(new Uint8Array(engine.memory.buffer, reply, engine.muster_reply_size())),
    );
  };
}

/** Asserts that all three agree on the file `text`, and that the page lists its issues. Gives the report. */
export async function reportEverywhere(test, page, text) {
  const report = JSON.parse(muster(["check", "-", "--json"], { input: text }).stdout);
  delete report.file;
  delete report.line;

  const server = await startServer(test);
  const answer = await fetch(new URL("api/v1/check", server.url), { method: "POST", body: text });
  assert.deepEqual(await answer.json(), report);

  const { result } = await page.evaluate((character) => window.askEngine({ op: "check", character }), text);
  assert.deepEqual(result, report);
  await page.setViewportSize(desktop);
  await page.locator(".rail").waitFor();
  const toDo = new Set(report.to_do.map(({ message }) => message));
  const besides = (issues) => issues.map(({ message }) => message).filter((message) => !toDo.has(message));
  assert.deepEqual(
    (await page.locator(".rail .issues li > * > span").allTextContents()).sort(),
    [
      ...besides(report.errors).map((message) => `Error: ${message}`),
      ...[...toDo].map((message) => `To do: ${message}`),
      ...besides(report.warnings).map((message) => `Note: ${message}`),
    ].sort(),
  );
  return report;
}
