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

/** The whole URL of an address, to send to someone. */
export const absolute = (address: string) => new URL(address, location.href).href;

/** Whether those URLs mean nothing on another computer. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
