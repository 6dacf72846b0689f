// restore.ts reads the file.
import { batch } from "@preact/signals";
import { download } from "../lib/files";
import { today } from "../lib/words";
import { versions } from "../store/browser";
import type { Doc } from "../store/document";
import { backupFormat } from "../store/migrations/backup";
import { belongings, linkIn, substanceOf } from "../store/safety";
import { toast } from "../ui/toast";

/** A file that restores these documents. */
export function downloadDocuments(all: Doc[], name: string): void {
  batch(() => {
    for (const doc of all) if (doc.kind !== "draft") versions.note(doc, substanceOf(doc), { backedUp: true });
  });
  const documents = all.map((doc) => {
    const known = versions.of(doc);
    // Characters may have copies of these, and can only be updated from them.
    const copies = doc.kind === "rules" ? known.filter(({ text }) => text !== doc.text) : [];
    return {
      ...doc,
      versions: known.map(({ mark }) => mark),
      ...(copies.length > 0 && { copies: copies.map(({ text }) => text) }),
    };
  });
  const backup = { format: backupFormat, muster: "backup", documents };
  download(name, JSON.stringify(backup, null, 1));
  if (all.some(linkIn)) toast("This backup holds your secret links to tables, so keep it to yourself.");
}

export const downloadBackup = () => downloadDocuments(belongings(), `muster-backup-${today()}.json`);
