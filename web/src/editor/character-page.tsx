import { untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { gameOf } from "../extensions";
import { download, fileName } from "../lib/files";
import { characters, storedSession } from "../store/characters";
import { Button } from "../ui/button";
import { NotLoaded, useLoading } from "../ui/lazy";
import { DeadEnd } from "../ui/page";
import { Editor } from "./editor";

/** `#/character/ID/STEP`. If another tab deletes the character, it stays open here, and an edit saves it again. */
export function CharacterPage({ path: [id = "", step] }: { path: string[] }) {
  const entry = useMemo(() => untracked(() => characters.get(id)), [id]);
  const code = entry && gameOf(entry.about.card.game)?.code;
  const failed = useLoading(code);
  const waiting = !!code && !code.value;
  const opened = useMemo(() => (waiting ? undefined : entry && storedSession(entry)), [entry, waiting]);
  if (waiting) return failed ? <NotLoaded /> : null;
  if (!entry || !opened) {
    return (
      <DeadEnd title="No such character here">
        <p>
          Characters are kept in the browser that made them. To pass one on, use its share link or download
          its file.
        </p>
      </DeadEnd>
    );
  }
  if (opened.error) {
    return (
      <DeadEnd title="This character is damaged">
        <p>{opened.error.message}</p>
        <p>It is kept as it is. You can download it, mend the file and open it again.</p>
        <p>
          <Button
            icon="download"
            onClick={() => download(fileName(entry.about.card.name, "json"), entry.text)}
          >
            Download the file
          </Button>
        </p>
      </DeadEnd>
    );
  }
  return <Editor key={id} session={opened.result} base={`#/character/${id}`} step={step} />;
}
