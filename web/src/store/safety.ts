// Whether the browser will keep what is stored, and what would be lost if it did not.
import { effect, signal } from "@preact/signals";
import { local } from "../lib/local";
import { nameOr } from "../lib/words";
import { binShelf } from "./bin";
import { roster } from "./roster";
import { shelves } from "./shelves";

/** A link to a game master's table, as that feature stores it. */
export interface Link {
  role: string;
  token: string;
  name?: string;
}

export const linkPrefix = "table.";

export function isLink(record: unknown): record is Link {
  const link = record as Partial<Link> | null | undefined;
  return (
    typeof link?.role === "string" && typeof link.token === "string" && typeof (link.name ?? "") === "string"
  );
}

/** By their keys. */
export const links = () =>
  new Map(
    local.keys(linkPrefix).flatMap((key) => {
      const record = local.get(key);
      return isLink(record) ? [[key.slice(linkPrefix.length), record] as const] : [];
    }),
  );

export const documents = () => shelves.all.filter(({ shelf }) => shelf !== binShelf);

/** All that a backup holds. A `mark` changes when the thing does. */
export const belongings = () => [
  ...[...roster.entries.values()].map(({ id, name, updated }) => ({
    name: nameOr(name),
    mark: `${id} ${updated}`,
  })),
  ...documents().map(({ id, name, updated }) => ({ name, mark: `${id} ${updated}` })),
  ...[...links()].flatMap(([key, { name, token }]) =>
    name ? [{ name: `your link to ${name}`, mark: `${key} ${token.slice(-4)}` }] : [],
  ),
];

const storedMarks = local.get("backed-up");
const backedUp = signal(new Set<unknown>(Array.isArray(storedMarks) ? storedMarks : []));

/** What was made or changed since the last backup. */
export const notBackedUp = () => belongings().filter(({ mark }) => !backedUp.value.has(mark));

/** Notes that a backup holds everything, apart from what is given. */
export function noteBackup(apart: { mark: string }[] = []): void {
  const marks = new Set(belongings().map(({ mark }) => mark));
  for (const { mark } of apart) marks.delete(mark);
  local.set("backed-up", [...marks]);
  backedUp.value = marks;
}

/** Set once it is known that the browser has not promised to keep the site's storage. */
export const mayBeErased = signal(false);

/** Chromium's offer to install the app. Other browsers have only a menu of their own. */
export const installOffer = signal<Event & { prompt(): Promise<unknown> }>();

addEventListener("beforeinstallprompt", (offer) => (installOffer.value = offer as typeof installOffer.value));

async function askToPersist(): Promise<void> {
  // Plain HTTP and some builds of WebKit have no `storage`.
  const { storage, standalone } = navigator as { storage?: Partial<StorageManager>; standalone?: boolean };
  // iOS keeps the storage of an app on the Home Screen.
  if (standalone) return;
  // Firefox asks the user, who may never answer.
  mayBeErased.value = !(await storage?.persisted?.());
  mayBeErased.value = !(await storage?.persist?.());
}

/** Asks the browser to keep the site's storage, once there is something to keep. */
export function watchSafety(): void {
  const ask = () => void askToPersist().catch(() => (mayBeErased.value = true));
  let asked = false;
  const askOnce = () => {
    if (asked || belongings().length === 0) return;
    asked = true;
    ask();
  };
  effect(askOnce);
  // A table's link is no signal, but following one changes the address.
  addEventListener("hashchange", askOnce);
  addEventListener("appinstalled", () => {
    installOffer.value = undefined;
    ask();
  });
}
