import { useState } from "preact/hooks";
import { chooseFiles } from "../../lib/files";
import { count, messageOf } from "../../lib/words";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import type { StepProps } from "../types";
import { type Contents, gameFolder } from "./game-folder";
import { gameFolderIn, readFolder } from "./read-folder";

const Found = ({ name, portraits, notes }: Contents) => (
  <Notice tone={notes.length > 0 ? "warning" : "good"}>
    <p>
      Using the folder <b>{name}</b>, with {count(Object.values(portraits).flat().length, "portrait")}.
      {gameFolder.unsaved && " This browser would not save it, so it lasts only until you close the tab."}
    </p>
    {notes.length > 0 && (
      <details open={notes.length <= 3}>
        <summary>{count(notes.length, "thing")} to know</summary>
        <ul class="plain-list">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </details>
    )}
  </Notice>
);

/** Lets a player who has the game choose its folder, for its own portraits, quiz and names. */
export function FolderPanel({ session }: StepProps) {
  const { contents } = gameFolder;
  const [progress, setProgress] = useState<{ reading?: boolean; problem?: string }>({});
  const keep = async (found?: Contents) => {
    await gameFolder.keep(found);
    setProgress({});
    // The character is the same, but its sheet has another picture.
    session.replace(session.view.text);
  };
  const choose = async () => {
    const files = await chooseFiles({ webkitdirectory: true });
    setProgress({ reading: true });
    await readFolder(gameFolderIn(files)).then(keep, (error: unknown) =>
      setProgress({ problem: messageOf(error) }),
    );
  };
  return (
    <section class="stack" aria-labelledby="game-folder">
      <h2 id="game-folder" class="ruled">
        Your own copy of Arena
      </h2>
      <p class="hint">
        If you have the game, Muster can use its portraits, its quiz and its names. Your browser may call this
        an upload, but the files are only read here, and go nowhere.
      </p>
      <div class="stack tight folder-status" role="status" aria-label="Game folder">
        {progress.reading && <p>Reading the folder…</p>}
        {progress.problem && <Notice tone="error">{progress.problem}</Notice>}
        {contents && <Found {...contents} />}
      </div>
      <div class="row">
        <Button icon="folder" disabled={progress.reading} onClick={() => void choose()}>
          {contents ? "Choose another folder" : "Choose the game's folder"}
        </Button>
        {contents && (
          <Button kind="quiet" icon="trash" onClick={() => void keep()}>
            Forget this folder
          </Button>
        )}
      </div>
    </section>
  );
}
