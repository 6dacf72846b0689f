// Addresses live in the fragment, so the app needs nothing of its host, and nothing in them reaches a server.
import { signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "").split("/");

/** `#/character/abc/skills` is ["character", "abc", "skills"]. */
export const route = signal(read());
addEventListener("hashchange", () => {
  if (read().join("/") !== route.value.join("/")) route.value = read();
});

/** Goes to an address such as `#/`. With `replace`, Back skips the present one. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) location.replace(address);
  else location.assign(address);
  route.value = read();
}

/** How to close each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];

const isDialogEntry = () => history.state === "dialog";
let entry = { isDialog: isDialogEntry(), href: location.href };

function addDialogEntry(): void {
  if (!isDialogEntry()) history.pushState("dialog", "");
  entry = { isDialog: true, href: location.href };
}

/** Makes Back close a dialog, in place of leaving its page. Gives the way to stop. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

// A dialog that is closed otherwise leaves its entry, since going back would race with the link that closed it.
// Back then passes over that entry.
addEventListener("popstate", () => {
  const leftDialog = entry.isDialog && !isDialogEntry() && location.href === entry.href;
  entry = { isDialog: isDialogEntry(), href: location.href };
  if (!leftDialog) return;
  if (dialogs.length === 0) history.back();
  if (dialogs.length > 1) addDialogEntry();
  dialogs.at(-1)?.();
});

/** The whole URL of an address, to send to someone. */
export const absolute = (address: string) => new URL(address, location.href).href;

/** Whether those URLs mean nothing on another computer. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
