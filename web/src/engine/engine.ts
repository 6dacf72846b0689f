// The engine runs on the page's own thread: an answer takes about a millisecond, less than a trip to a worker.
import { signal } from "@preact/signals";
import engineUrl from "../../../build/wasm/muster.wasm?url";
import type { ArgumentsOf, Failure, Exactly, Operation, Reply, ResultOf, View } from "./types";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  muster_request(size: number): number;
  muster_answer(): number;
  muster_reply_size(): number;
}

const notImplemented = 52;
/** The engine does no I/O. Its C library links a few calls all the same, to print a last word before a trap. */
const imports = { wasi_snapshot_preview1: new Proxy({}, { get: () => () => notImplemented }) };

const restarted = "Muster's engine stopped on that and was restarted. Your character is as it was.";
const crash: Failure = { kind: "crashed", message: restarted, plain: restarted, problems: [] };

const waiting = "Muster's engine is still loading. Try again in a moment.";
const tooEarly: Failure = { ...crash, message: waiting, plain: waiting };

const compiled = signal<WebAssembly.Module>();
let running: Exports | undefined;

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine could not be fetched (${response.status}).`);
  // Some static hosts give WebAssembly the wrong type, which streaming refuses.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

let loading: Promise<void> | undefined;

/** Fetches the engine, once. After a failure it tries again. */
export const loadEngine = (): Promise<void> =>
  (loading ??= compile(engineUrl).then(
    (module) => void (compiled.value = module),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));

/** A component that reads this, or that asks too early, is drawn again once the engine is there. */
export const isEngineLoaded = () => !!compiled.value;

function start(module: WebAssembly.Module): Exports {
  const engine = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  engine._initialize();
  return engine;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function exchange(engine: Exports, request: Uint8Array): string {
  const inbox = engine.muster_request(request.length);
  new Uint8Array(engine.memory.buffer, inbox, request.length).set(request);
  const reply = engine.muster_answer();
  return decoder.decode(new Uint8Array(engine.memory.buffer, reply, engine.muster_reply_size()));
}

/** Half of a surrogate pair, as a cut-off emoji leaves, is not text to the engine. */
const loneSurrogate = /\p{Surrogate}/gu;
const wellFormed = (_key: string, value: unknown) =>
  typeof value === "string" ? value.replace(loneSurrogate, "\ufffd") : value;

/** JSON.stringify escapes only a lone surrogate so, and is several times slower when it is given `wellFormed`. */
function jsonOf(request: object): string {
  const json = JSON.stringify(request);
  return json.includes("\\ud") ? JSON.stringify(request, wellFormed) : json;
}

/** One operation of the door. After a trap the engine is started afresh, and asked once more. */
export function ask<Op extends Operation, const Args extends ArgumentsOf<Op>>(
  op: Op,
  args: Exactly<Args, Op>,
): Reply<ResultOf<Op, Args>> {
  const module = compiled.value;
  if (!module) return { error: tooEarly };
  const entropy = crypto.getRandomValues(new Uint32Array(2)).join();
  const request = encoder.encode(jsonOf({ op, entropy, ...args }));
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      running ??= start(module);
      return JSON.parse(exchange(running, request)) as Reply<ResultOf<Op, Args>>;
    } catch (trap) {
      console.warn("Restarting the engine.", trap);
      running = undefined;
    }
  }
  return { error: crash };
}

/** Reads a character from its JSON or its text. `rules` replaces its own. */
export const openCharacter = (character: unknown, rules?: unknown): Reply<View> =>
  ask("edit", { character, rules });

/** An engine reads its tables on the first request. This makes that one while nobody is waiting for it. */
export function warmUp(): void {
  if (!running) openCharacter({ game: "swords" });
}
