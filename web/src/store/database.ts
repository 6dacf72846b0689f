import { type IDBPDatabase, openDB } from "idb";

/** Why something exists only in this tab. */
export type Trouble = "full" | "blocked";

export const troubleOf = (error: unknown): Trouble =>
  error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";

/** An IndexedDB database of one store. It stays at version 1, which a tab of an older release can share. */
export class Database {
  private connection?: Promise<IDBPDatabase>;

  constructor(
    private readonly name: string,
    private readonly store: string,
  ) {}

  /** iOS closes the connections of a page in the background, so work that fails is tried on a new one. */
  async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const attempt = async () =>
      work(
        await (this.connection ??= openDB(this.name, 1, {
          upgrade: (database) => void database.createObjectStore(this.store),
        })),
      );
    try {
      return await attempt();
    } catch (error) {
      if (troubleOf(error) === "full") throw error;
      void this.connection?.then((stale) => stale.close()).catch(() => undefined);
      this.connection = undefined;
      return attempt();
    }
  }
}
