// All that is not needed for a new character's form is loaded through here.
import { signal } from "@preact/signals";
import { isEngineLoaded, loadEngine } from "./engine";

/** Code that is fetched when it is first wanted, with the engine for it to ask. */
export interface Later<T> {
  /** Undefined until it is loaded. A component that reads it is drawn again then. */
  readonly value: T | undefined;
  /** Fetches it once. After a failure it tries again. */
  load(): Promise<T>;
}

/** `later(() => import("./page"))`. */
export function later<T>(fetchCode: () => Promise<T>): Later<T> {
  const loaded = signal<T>();
  let loading: Promise<T> | undefined;
  const fetchAll = async () => {
    try {
      await loadEngine();
      return (loaded.value = await fetchCode());
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };
  return {
    get value() {
      return loaded.value;
    },
    load: () => (loading ??= fetchAll()),
  };
}

/** For code that comes with the app, and so waits only for the engine. */
export const withEngine = <T>(code: T): Later<T> => ({
  get value() {
    return isEngineLoaded() ? code : undefined;
  },
  load: () => loadEngine().then(() => code),
});
