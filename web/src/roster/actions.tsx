import type { View } from "../engine/types";
import { slot } from "../extensions";
import { download, fileName } from "../lib/files";
import { absolute, isLoopback } from "../lib/router";
import { roster } from "../store/roster";
import { CopyField } from "../ui/copy-field";
import { showDialog } from "../ui/dialog";
import type { MenuItem } from "../ui/menu";
import { shareAddress } from "./share-link";

async function share(text: string): Promise<void> {
  showDialog(
    "Share this character",
    <>
      <p>The whole character is inside this link, and nothing is uploaded. Whoever opens it gets a copy.</p>
      <CopyField label="Share link" text={absolute(await shareAddress(text))} />
      {isLoopback && (
        <p class="hint">
          This Muster runs on your own computer, so the link works for those who run it too. Send anyone else
          the file.
        </p>
      )}
    </>,
  );
}

export const showNotes = (title: string, notes: string[]) =>
  showDialog(
    title,
    <ul class="plain-list">
      {notes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>,
  );

function importActions(view: View): MenuItem[] {
  const notes = [...roster.entries.values()].find(
    (entry) => entry.notes?.length && entry.text === view.text,
  )?.notes;
  return notes
    ? [{ label: "About the import", icon: "note", run: () => showNotes("About the import", notes) }]
    : [];
}

/** The ways to take a character out. */
export const characterActions = (view: View): MenuItem[] => [
  { label: "Share a link", icon: "link", run: () => void share(view.text) },
  {
    label: "Download the file",
    icon: "download",
    run: () => download(fileName(view.form.name, "json"), view.text),
  },
  ...slot("characterActions").flatMap((itemsFor) => itemsFor(view)),
  ...importActions(view),
];
