// The app's own code for keeping and sharing characters, and the real engine under it.
import { webcrypto } from "node:crypto";
import { join } from "node:path";
import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { root } from "../support/muster.mjs";

// Debian's Node lacks this global of the browser's.
globalThis.crypto ??= webcrypto;

const modules = [
  "store/store",
  "campaigns/connection",
  "campaigns/live",
  "campaigns/player/seat-sync",
  "campaigns/gm/award-log",
  "campaigns/gm/encounter-sync",
];
const { outputFiles } = await build({
  stdin: {
    contents: modules.map((path) => `export * from "./${path}";`).join(""),
    resolveDir: join(root, "web/src"),
  },
  bundle: true,
  format: "esm",
  write: false,
});
export const client = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const engine = startWasm();

/** The engine is a pure function, and the tabs of one evening ask it much the same. */
export function rememberingEngine() {
  const replies = new Map();
  return (request) => {
    const key = JSON.stringify(request);
    if (!replies.has(key)) replies.set(key, JSON.parse(engine(request)));
    return replies.get(key);
  };
}
