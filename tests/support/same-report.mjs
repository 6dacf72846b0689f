// Compares what the page's engine, the command line and the server say of one character.
import assert from "node:assert/strict";

import { muster } from "./muster.mjs";
import { startServer } from "./server.mjs";

/** For `init`: keeps the last form that the page's engine answered with. */
export function recordReports() {
  const { parse } = JSON;
  JSON.parse = (...parts) => {
    const value = parse(...parts);
    window.lastForm = value?.result?.form ?? window.lastForm;
    return value;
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

  const form = await page.evaluate(() => window.lastForm);
  assert.deepEqual(form, { ...report, fields: form.fields, sheet: form.sheet });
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
