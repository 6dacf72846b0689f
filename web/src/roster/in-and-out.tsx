// The one way to open anything, and the one way to take everything out.
import { useState } from "preact/hooks";
import { later } from "../engine/later";
import { slot } from "../extensions";
import { chooseFiles } from "../lib/files";
import { capitalised, messageOf } from "../lib/words";
import { useDraft } from "../store/draft";
import { Button } from "../ui/button";
import { closeDialog, showDialog } from "../ui/dialog";
import { withLoaded } from "../ui/lazy";
import { Notice } from "../ui/notice";
import { downloadBackup } from "./backup";

const opening = later(() => import("./open-files"));

export const openFiles = (files: File[]) => withLoaded(opening, (code) => void code.openFiles(files));

function PasteForm() {
  const [text = "", setText] = useDraft<string>("pasted");
  const [problem, setProblem] = useState("");
  const done = () => {
    setText(undefined);
    closeDialog();
  };
  const open = () =>
    void opening
      .load()
      .then(({ openPasted }) => openPasted(text, done))
      .catch((error: unknown) => setProblem(messageOf(error)));
  return (
    <>
      <div class="field">
        <label for="pasted-save">Or paste a link, or the text of a save</label>
        <textarea
          id="pasted-save"
          rows={3}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <div role="alert">
        {problem && (
          <Notice tone="error">
            <p>That could not be opened. {capitalised(problem)}</p>
          </Notice>
        )}
      </div>
      <div class="row">
        <Button disabled={!text.trim()} onClick={open}>
          Import
        </Button>
      </div>
    </>
  );
}

export function chooseAndOpen(): void {
  void chooseFiles({ multiple: true }).then(openFiles);
  closeDialog();
}

export const showOpen = () =>
  showDialog(
    "Open",
    <>
      <p>
        Muster opens its own characters, campaigns, house rules and backups, Arena's saves, and those of the
        Song of Swords builder by Glidias.
      </p>
      <p>
        <Button kind="primary" icon="open" onClick={chooseAndOpen}>
          Choose files
        </Button>
      </p>
      <PasteForm />
    </>,
  );

function backUp(): void {
  closeDialog();
  downloadBackup();
}

export const showExport = () =>
  showDialog(
    "Export",
    <>
      <p>A backup is one file with all that this browser keeps. Open it on any device to have it there.</p>
      <p>
        <Button kind="primary" icon="download" onClick={backUp}>
          Back up all
        </Button>
      </p>
      {slot("waysOut").map((Way, index) => (
        <Way key={index} />
      ))}
    </>,
  );
