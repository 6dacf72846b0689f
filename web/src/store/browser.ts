// The app's store, in this browser.
import { signal } from "@preact/signals";
import { ask, loadEngine } from "../engine/engine";
import { afterPaint } from "../lib/after-paint";
import { local } from "../lib/local";
import { BrowserDatabase } from "./database";
import { newId } from "./ids";
import { Store } from "./store";
import { Versions } from "./versions";

/** Whether a tab of an older Muster must close before what is stored can be read. */
export const waitsForOldTab = signal(false);

/** Whether what is stored has been read, or cannot be for now. */
export const isStoreRead = signal(false);

const otherTabs = new BroadcastChannel("muster.store");

export const store = new Store({
  database: new BrowserDatabase((waiting) => (waitsForOldTab.value = waiting)),
  channel: {
    post: (key) => otherTabs.postMessage(key),
    listen: (heard) => (otherTabs.onmessage = ({ data }) => heard(String(data))),
  },
  journal: local,
  merge: ({ kind, ours, base, theirs, take }) =>
    kind === "encounter"
      ? ask("encounter", { encounter: ours, base, theirs, take }).result
      : ask("merge", { kind, ours, base, theirs, take }).result,
  newId,
  later: afterPaint,
  ready: () => loadEngine().catch(() => undefined),
});

export const versions = new Versions(store);

/** Settles once the store is read, or there is something to tell the user instead. */
export function openStore(): Promise<unknown> {
  addEventListener("beforeunload", (event) => {
    if (store.trouble && store.hasUnsaved) event.preventDefault();
  });
  // A page that was put to sleep has not heard the other tabs.
  addEventListener("pageshow", ({ persisted }) => persisted && void store.refresh());
  document.addEventListener("resume", () => void store.refresh());
  const held = new Promise((resolve) => waitsForOldTab.subscribe((waiting) => waiting && resolve(waiting)));
  return Promise.race([store.open(), held]).then(() => (isStoreRead.value = true));
}
