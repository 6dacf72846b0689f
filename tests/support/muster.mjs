// Runs the built program as a user would. MUSTER_BUILD names the build folder to test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = resolve(root, process.env.MUSTER_BUILD ?? "build/dev");
export const program = join(build, "muster");

/** Gives `status`, `stdout` and `stderr`. */
export function muster(args, options = {}) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

/** Asserts that the command is done, and gives its `stdout`. */
export function succeed(args, options) {
  const result = muster(args, options);
  assert.equal(result.status, 0, result.stderr);
  return result.stdout;
}

/** Like muster, in a terminal that is sent `input`. Both output streams arrive as `stdout`. */
export function musterInTerminal(args, options = {}) {
  const line = [program, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return spawnSync("script", ["--quiet", "--return", "--command", line, "/dev/null"], {
    encoding: "utf8",
    ...options,
  });
}

/** An empty folder that is removed after the test. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "muster-test-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function jsonLines(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The builds with their right answers in tests/cases. */
export function cases(game) {
  return jsonLines(readFileSync(join(root, "tests/cases", `${game}.jsonl`), "utf8"));
}
