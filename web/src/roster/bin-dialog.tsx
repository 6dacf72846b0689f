import { useState } from "preact/hooks";
import { gameOf } from "../extensions";
import { count } from "../lib/words";
import { binned, emptyBin, takeFromBin, titleOf } from "../store/bin";
import type { Character } from "../store/characters";
import { keyOf } from "../store/document";
import { Button } from "../ui/button";
import { showDialog } from "../ui/dialog";

function Bin() {
  const [confirming, setConfirming] = useState(false);
  const all = binned();
  if (all.length === 0) return <p class="empty">The bin is empty.</p>;
  return (
    <>
      <p class="hint">What you delete stays here until you empty the bin. Backups leave it out.</p>
      <ul class="stack tight bin">
        {all.map((doc) => {
          const name = titleOf(doc);
          const character = doc.kind === "character" ? (doc as Character).about.card : undefined;
          const when = new Date(doc.binned ?? 0).toLocaleString(undefined, {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const facts = [character && gameOf(character.game)?.name, character?.summary, `Deleted ${when}`];
          return (
            <li key={keyOf(doc)} class="card row">
              <div class="grow">
                <strong>{name}</strong>
                <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
              </div>
              <Button icon="undo" label={`Restore ${name}`} onClick={() => takeFromBin(doc)}>
                Restore
              </Button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button kind="quiet" icon={confirming ? "back" : "trash"} onClick={() => setConfirming(!confirming)}>
          {confirming ? "Keep them" : "Empty the bin"}
        </Button>
        {confirming && (
          <Button icon="trash" onClick={emptyBin}>
            Delete {count(all.length, "thing")} for good
          </Button>
        )}
      </div>
    </>
  );
}

export const showBin = () => showDialog("Bin", <Bin />);
