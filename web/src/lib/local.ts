// localStorage, for what is small and can be done without. Where it is blocked or full, nothing is kept.

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const prefix = "muster.";

export const local = {
  get: (key: string) => attempt((storage) => JSON.parse(storage.getItem(prefix + key) ?? "") as unknown),
  set(key: string, value: unknown): void {
    attempt((storage) => storage.setItem(prefix + key, JSON.stringify(value)));
  },
  remove(key: string): void {
    attempt((storage) => storage.removeItem(prefix + key));
  },
  keys: (start: string): string[] =>
    (attempt(Object.keys) ?? [])
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length)),
};
