// The app's one IndexedDB database. Its version is the number of the last migration.
import { type IDBPDatabase, openDB } from "idb";
import { databaseName, databaseVersion, storeName, upgradeDatabase } from "./migrations/storage";
import type { Database } from "./store";

export class BrowserDatabase implements Database {
  private connection?: Promise<IDBPDatabase>;

  /** `onWaiting` is told whether a tab of an older Muster holds up the migration. */
  constructor(private readonly onWaiting: (waiting: boolean) => void) {}

  all(): Promise<[string, unknown][]> {
    return this.use(async (database) => {
      const { store } = database.transaction(storeName);
      const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll() as Promise<unknown[]>]);
      return keys.map((key, at) => [key as string, records[at]]);
    });
  }

  update(key: string, change: (present: unknown) => unknown): Promise<void> {
    return this.use(async (database) => {
      const { store, done } = database.transaction(storeName, "readwrite");
      const write = async () => {
        const present: unknown = await store.get(key);
        const next = change(present);
        if (next !== present) await (next === undefined ? store.delete(key) : store.put(next, key));
      };
      await Promise.all([write(), done]);
    });
  }

  private async connect(): Promise<IDBPDatabase> {
    const blocking = () => this.close();
    const found = await openDB(databaseName, undefined, { blocking });
    if (found.version === databaseVersion) return found;
    found.close();
    await upgradeDatabase(() => this.onWaiting(true)).finally(() => this.onWaiting(false));
    return openDB(databaseName, databaseVersion, { blocking });
  }

  private close(): void {
    void this.connection?.then((stale) => stale.close()).catch(() => undefined);
    this.connection = undefined;
  }

  /** iOS closes the connections of a page in the background, so work that fails is tried on a new one. */
  private async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const attempt = async () => work(await (this.connection ??= this.connect()));
    try {
      return await attempt();
    } catch {
      this.close();
      return attempt();
    }
  }
}
