import type { View } from "../engine/types";
import { slot } from "../extensions";
import { download, fileName } from "../lib/files";
import { absolute, isLoopback } from "../lib/router";
import { characterShown, noteSent } from "../store/characters";
import { CopyField } from "../ui/copy-field";
import { showDialog } from "../ui/dialog";
import type { MenuItem } from "../ui/menu";
import { shareAddress } from "./share-link";

/** `to` says whom the link is for, and what they get. */
export async function share(view: View, to = "Whoever opens it gets a copy."): Promise<void> {
  noteSent(view);
  showDialog(
    "Share this character",
    <>
      <p>The whole character is inside this link, and nothing is uploaded. {to}</p>
      <CopyField label="Share link" text={absolute(await shareAddress(view.text))} />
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
  const notes = characterShown(view)?.about.notes;
  return notes?.length
    ? [{ label: "About the import", icon: "note", run: () => showNotes("About the import", notes) }]
    : [];
}

/** The ways to take a character out. */
export const characterActions = (view: View): MenuItem[] => [
  { label: "Share a link", icon: "link", run: () => void share(view) },
  {
    label: "Download the file",
    icon: "download",
    run: () => {
      noteSent(view);
      download(fileName(view.form.name, "json"), view.text);
    },
  },
  ...slot("characterActions").flatMap((itemsFor) => itemsFor(view)),
  ...importActions(view),
];
