// A backup is `{"format": 1, "muster": "backup", "characters": [{"id", "updated", "text"}], "damaged": [...]}`.
import { openCharacter } from "../engine/engine";
import { download } from "../lib/files";
import { count, messageOf } from "../lib/words";
import { entryOf } from "../store/autosave";
import { type Entry, newId, roster } from "../store/roster";

interface Backup {
  format: number;
  muster: "backup";
  characters: (Partial<Entry> | null)[];
  damaged?: unknown[];
}

export function downloadBackup(): void {
  const backup: Backup = {
    format: 1,
    muster: "backup",
    characters: [...roster.entries.values()].map(({ id, updated, text }) => ({ id, updated, text })),
    damaged: roster.damaged.map(({ record }) => record),
  };
  download(`muster-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup, null, 1));
}

/** Undefined for a file of another kind. For a backup that cannot be read, throws an error in words for the user. */
export function asBackup(text: string): Backup | undefined {
  if (!/"muster"\s*:\s*"\s*backup/i.test(text)) return undefined;
  let backup: Partial<Backup>;
  try {
    backup = JSON.parse(text) as Partial<Backup>;
  } catch (error) {
    throw new Error(`this backup is cut short or was changed: ${messageOf(error)}`, { cause: error });
  }
  if (Number(backup.format) > 1) throw new Error("this backup was made by a newer Muster than this one.");
  if (!Array.isArray(backup.characters)) throw new Error("this backup has lost its list of characters.");
  return backup as Backup;
}

/** Adds what the roster lacks, and replaces nothing. Gives a summary, and a line for each character left out. */
export function restore(backup: Backup): { summary: string; problems: string[] } {
  const problems: string[] = [];
  const before = [...roster.entries.values()];
  let restored = 0;
  backup.characters.forEach((saved, index) => {
    const { result, error } = openCharacter(saved?.text);
    if (error) return void problems.push(`character ${index + 1} was left out: ${error.message}`);
    const id = typeof saved?.id === "string" && /^[\w-]+$/.test(saved.id) ? saved.id : newId();
    const taken = roster.entries.has(id);
    if (taken && before.some(({ text }) => text === result.text || text === saved?.text)) return;
    const entry = entryOf(result, taken ? newId() : id);
    void roster.put({
      ...entry,
      updated: typeof saved?.updated === "number" ? saved.updated : entry.updated,
    });
    restored++;
  });
  const present = backup.characters.length - restored - problems.length;
  if (backup.damaged?.length) {
    problems.push(`${count(backup.damaged.length, "damaged record")} in the backup cannot be restored.`);
  }
  return {
    summary: `Restored ${count(restored, "character")}.${present ? ` You already had ${present}.` : ""}`,
    problems,
  };
}
