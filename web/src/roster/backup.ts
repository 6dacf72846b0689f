// docs/app.md describes the file, and restore.ts reads it.
import { batch } from "@preact/signals";
import { download } from "../lib/files";
import { versions } from "../store/browser";
import { backupFormat } from "../store/migrations/backup";
import { belongings, linkIn, substanceOf } from "../store/safety";
import { toast } from "../ui/toast";

/** As 2030-01-31, by the user's own calendar. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function downloadBackup(): void {
  const all = belongings();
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
  download(`muster-backup-${today()}.json`, JSON.stringify(backup, null, 1));
  if (all.some(linkIn)) toast("This backup holds your secret links to tables, so keep it to yourself.");
}
