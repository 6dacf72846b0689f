// Whether the browser will keep what is stored, and what would be lost if it did not.
import { effect, signal } from "@preact/signals";
import { titleOf } from "./bin";
import { store, versions } from "./browser";
import { type Doc, isBlank } from "./document";
import { versionsKind } from "./versions";

/** A link to a game master's table, as that feature stores it. */
export interface Link {
  role: string;
  token: string;
  name?: string;
}

export const linkIn = ({ kind, about }: Doc) => (kind === "link" ? (about as Link) : undefined);

/** All that a backup holds. */
export const belongings = () =>
  store.all().filter((doc) => !doc.binned && doc.kind !== versionsKind && !isBlank(doc));

/** What a backup must hold of a document to be of use. A link's other particulars come back from its server. */
export const substanceOf = (doc: Doc) => linkIn(doc)?.token ?? doc.text;

/** The belongings that the user knows by name. */
export const valuables = () =>
  belongings().filter((doc) => doc.kind !== "draft" && (doc.kind !== "link" || linkIn(doc)?.name));

/** The names of what was made or changed since the last backup. */
export const notBackedUp = () =>
  valuables()
    .filter((doc) => !versions.isBackedUp(doc, substanceOf(doc)))
    .map((doc) => (doc.kind === "link" ? `your link to ${linkIn(doc)?.name ?? ""}` : titleOf(doc)));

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
    if (asked || valuables().length === 0) return;
    asked = true;
    ask();
  };
  effect(askOnce);
  addEventListener("appinstalled", () => {
    installOffer.value = undefined;
    ask();
  });
}
