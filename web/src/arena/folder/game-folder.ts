// What was read from the player's copy of Arena. It is kept in this browser, and goes nowhere else.
import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import type { Install } from "../../engine/types";

export interface Contents extends Install {
  format: 1;
  /** The folder's name. */
  name: string;
}

const [store, key] = ["contents", "arena"];

async function inDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB("muster-game-folders", 1, {
    upgrade: (created) => void created.createObjectStore(store),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

function isContents(record: unknown): record is Contents {
  const contents = record as Partial<Contents> | null | undefined;
  return contents?.format === 1 && !!contents.portraits && Array.isArray(contents.notes);
}

class GameFolder {
  private readonly read = signal<Contents>();
  /** Set when storage refused the last change, which then lasts only as long as this tab. */
  unsaved = false;

  get contents(): Contents | undefined {
    return this.read.value;
  }

  portrait({ race, gender, portrait }: { race: string | null; gender: string; portrait: number }) {
    return this.contents?.portraits[`${race} ${gender}`]?.[portrait];
  }

  async restore(): Promise<void> {
    const record = await inDatabase<unknown>((database) => database.get(store, key)).catch(() => undefined);
    if (isContents(record)) this.read.value = record;
  }

  /** With nothing, forgets the folder. */
  async keep(contents?: Contents): Promise<void> {
    this.unsaved = await inDatabase<unknown>((database) =>
      contents ? database.put(store, contents, key) : database.delete(store, key),
    ).then(
      () => false,
      () => true,
    );
    this.read.value = contents;
  }
}

export const gameFolder = new GameFolder();
