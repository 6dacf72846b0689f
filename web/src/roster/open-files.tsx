import { openCharacter } from "../engine/engine";
import { importers } from "../extensions";
import { mebibyte, readText } from "../lib/files";
import { navigate } from "../lib/router";
import { count, messageOf } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import type { Entry } from "../store/roster";
import { showDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { asBackup, restore } from "./backup";

const backupLimit = 64 * mebibyte;

async function openFile(file: File): Promise<{ entry?: Entry; notes: string[] }> {
  const text = await readText(file, backupLimit);
  const backup = asBackup(text);
  if (backup) {
    const { summary, problems } = restore(backup);
    toast(summary);
    return { notes: problems };
  }
  if (file.size > mebibyte) throw new Error("it is larger than the limit of 1 MiB for a character.");
  const own = openCharacter(text);
  if (own.result) return { entry: keep(own.result), notes: [] };
  for (const importer of importers) {
    const imported = importer(text);
    if (imported?.error) throw new Error(imported.error.message);
    if (imported) return { entry: keep(imported.result.view), notes: imported.result.notes };
  }
  throw new Error(own.error.message);
}

/** Opens character files and backups. One that cannot be read is reported, and the others still open. */
export async function openFiles(files: File[]): Promise<void> {
  const entries: Entry[] = [];
  const lines: string[] = [];
  let failed = false;
  for (const file of files) {
    try {
      const { entry, notes } = await openFile(file);
      if (entry) entries.push(entry);
      lines.push(...notes.map((note) => (files.length > 1 ? `${file.name}: ${note}` : note)));
    } catch (error) {
      failed = true;
      lines.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  if (entries[0] && files.length === 1) navigate(addressOf(entries[0]));
  else if (entries.length > 0) toast(`Opened ${count(entries.length, "character")}.`);
  if (lines.length === 0) return;
  showDialog(
    failed ? "A file could not be opened" : "About what was opened",
    <ul class="plain-list">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>,
  );
}
