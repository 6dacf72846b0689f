// docs/app.md describes the file, and restore.ts reads it.
import { download } from "../lib/files";
import { type Entry, roster } from "../store/roster";
import { documents, links, noteBackup } from "../store/safety";
import { toast } from "../ui/toast";

export interface Backup {
  format: number;
  muster: "backup";
  characters: (Partial<Entry> | null)[];
  damaged?: unknown[];
  documents?: unknown[];
  /** By their keys, which are also the ids of the characters at those seats. */
  links?: Record<string, unknown>;
}

export function downloadBackup(): void {
  const backup = {
    format: 1,
    muster: "backup",
    characters: [...roster.entries.values()].map(
      ({ id, updated, text, address, planning, origin, notes, created }) => ({
        id,
        updated,
        text,
        address,
        planning,
        origin,
        notes,
        created,
      }),
    ),
    damaged: roster.damaged.map(({ record }) => record),
    documents: documents(),
    links: Object.fromEntries(links()),
  } satisfies Backup;
  download(`muster-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup, null, 1));
  noteBackup();
  if (links().size > 0) toast("This backup holds your secret links to tables, so keep it to yourself.");
}
