import { local } from "../lib/local";
import { newId } from "../store/ids";

/** Kept outside the store, so that no backup gives it to another browser. */
export function thisDevice(): string {
  const known = local.get("device");
  const device = typeof known === "string" ? known : newId();
  local.set("device", device);
  return device;
}
