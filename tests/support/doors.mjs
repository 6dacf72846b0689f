// The engine's JSON door in both builds. Each takes a list of requests and gives the replies as text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WASI } from "node:wasi";

import { build, root } from "./muster.mjs";

export function askNative(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const output = execFileSync(join(build, "tests/native_door"), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return output.trimEnd().split("\n");
}

/** Starts the WebAssembly engine, and gives a function from one request to its reply. */
export function startWasm() {
  const wasi = new WASI({ version: "preview1" });
  const module = new WebAssembly.Module(readFileSync(join(root, "build/wasm/muster.wasm")));
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  wasi.initialize(instance);
  const engine = instance.exports;
  return (request) => {
    const bytes = Buffer.from(JSON.stringify(request));
    const address = engine.muster_request(bytes.length);
    bytes.copy(Buffer.from(engine.memory.buffer), address);
    const reply = engine.muster_answer();
    return Buffer.from(engine.memory.buffer, reply, engine.muster_reply_size()).toString();
  };
}

export const askWasm = (requests) => requests.map(startWasm());

/** Asserts that both builds answer byte for byte alike, and gives the parsed replies. */
export function askBoth(requests) {
  const replies = askWasm(requests);
  assert.deepEqual(replies, askNative(requests));
  return replies.map((reply) => JSON.parse(reply));
}
