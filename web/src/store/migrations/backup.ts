// The numbered migrations of backups.
import { fromBackup1 } from "./format-1";

type Json = Record<string, unknown>;

/** By the format that each leads to. */
const migrations = new Map([[2, (backup: Json): Json => ({ documents: fromBackup1(backup) })]]);

export const backupFormat = Math.max(...migrations.keys());

/** The documents of a backup of any release, not checked yet. Throws an error in words for the user. */
export function documentsIn(backup: Json): unknown[] {
  const format = Number(backup.format) || 1;
  if (format > backupFormat) throw new Error("this backup was made by a newer Muster than this one.");
  const { documents } = [...migrations].reduce(
    (read, [to, migrate]) => (format < to ? migrate(read) : read),
    backup,
  );
  if (!Array.isArray(documents)) throw new Error("this backup has lost its list of documents.");
  return documents;
}
