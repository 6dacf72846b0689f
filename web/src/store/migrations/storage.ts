// The numbered migrations of the browser's storage. Nothing outside this folder knows an older format.
import { deleteDB, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { local } from "../../lib/local";
import { keyOf } from "../document";
import type { Stored } from "../writes";
import { fromStorage1, localPrefixes1 } from "./format-1";

export const databaseName = "muster";
export const storeName = "documents";

type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;

interface Migration {
  /** Runs inside the upgrade's transaction, so it is made whole or not at all. It may await only that. */
  upgrade(database: IDBPDatabase, transaction: Upgrading): Promise<void>;
  /** Runs once the upgrade is safe. */
  tidy?(): void;
}

/** 2: the characters, the database of shelves, and the links, drafts and journals of localStorage become documents. */
async function toOneStore(): Promise<Migration> {
  const shelves = await openDB("muster-shelves");
  const hasShelves = shelves.objectStoreNames.contains("documents");
  const documents = hasShelves ? ((await shelves.getAll("documents")) as unknown[]) : [];
  shelves.close();
  const keys = localPrefixes1.flatMap((prefix) => local.keys(prefix));
  return {
    async upgrade(database, transaction) {
      const old = database.objectStoreNames.contains("characters") && transaction.objectStore("characters");
      const [ids, records] = old ? await Promise.all([old.getAllKeys(), old.getAll()]) : [[], []];
      if (old) database.deleteObjectStore("characters");
      const { docs, writes } = fromStorage1({
        characters: ids.map((id, at) => [id, records[at] as unknown]),
        documents,
        local: new Map(keys.map((key) => [key, local.get(key)])),
      });
      const store = database.createObjectStore(storeName);
      await Promise.all(docs.map((doc) => store.put({ doc, written: [] } satisfies Stored, keyOf(doc))));
      for (const write of writes) local.set(`journal.${write.tab}.${write.key}`, write);
    },
    tidy() {
      for (const key of keys) local.remove(key);
      deleteDB("muster-shelves").catch(() => undefined);
    },
  };
}

/** By the version that each leads to. Each first reads what lies outside the database. */
const migrations = new Map([[2, toOneStore]]);

export const databaseVersion = Math.max(...migrations.keys());

/** Only an upgrade waits for the tabs of an older Muster, so this starts one and gives it up. */
async function olderTabsClosed(version: number, blocked: () => void): Promise<void> {
  const upgraded = await openDB(databaseName, version, {
    blocked,
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => undefined);
      transaction.abort();
    },
  }).catch(() => undefined);
  // Another tab may have made the upgrade meanwhile.
  upgraded?.close();
}

/** `blocked` is called when another tab must close first. */
export async function upgradeDatabase(blocked: () => void): Promise<void> {
  for (const [version, prepare] of migrations) {
    const present = await openDB(databaseName);
    present.close();
    if (present.version >= version) continue;
    // Until they close, they may write more of what the migration reads.
    await olderTabsClosed(version, blocked);
    const migration = await prepare();
    const failure: { error?: Error } = {};
    const upgraded = await openDB(databaseName, version, {
      blocked,
      upgrade(database, _from, _to, transaction) {
        transaction.done.catch(() => undefined);
        migration.upgrade(database, transaction).catch((error: unknown) => {
          failure.error = error as Error;
          if (!transaction.error) transaction.abort();
        });
      },
    }).catch((error: unknown) => Promise.reject(failure.error ?? (error as Error)));
    upgraded.close();
    migration.tidy?.();
  }
}
