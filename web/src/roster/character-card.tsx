import { ask, openCharacter } from "../engine/engine";
import type { View } from "../engine/types";
import { gameOf } from "../extensions";
import { download, fileName } from "../lib/files";
import { count, nameOr } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import { type Damaged, type Entry, roster } from "../store/roster";
import { Button } from "../ui/button";
import { useLoading } from "../ui/lazy";
import { Menu, type MenuItem } from "../ui/menu";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { characterActions } from "./actions";

function duplicate(view: View): void {
  const edits = [{ field: "name", value: `${nameOr(view.form.name)} (copy)` }];
  keep(ask<View>("edit", { character: view.text, edits }).result ?? view);
}

function remove(entry: Entry): void {
  void roster.remove(entry.id);
  toast(`Deleted ${nameOr(entry.name)}.`, { label: "Undo", run: () => void roster.put(entry) });
}

function actionsFor(entry: Entry): MenuItem[] {
  const view = openCharacter(entry.text).result;
  const save = () => download(fileName(entry.name, "json"), entry.text);
  const actions: MenuItem[] = view
    ? [{ label: "Duplicate", icon: "copy", run: () => duplicate(view) }, ...characterActions(view)]
    : [{ label: "Download the file", icon: "download", run: save }];
  return [...actions, { label: "Delete", icon: "trash", run: () => remove(entry) }];
}

export function CharacterPicture({ game, name, text }: Pick<Entry, "game" | "name" | "text">) {
  const code = gameOf(game)?.code;
  useLoading(code);
  const Picture = code?.value?.Picture;
  return (
    <span class="character-picture" aria-hidden="true">
      {Picture ? <Picture text={text} /> : <span class="arms">{/./u.exec(name)?.[0]}</span>}
    </span>
  );
}

export function CharacterCard({ entry }: { entry: Entry }) {
  const game = gameOf(entry.game);
  const name = nameOr(entry.name);
  const day = new Date(entry.updated).toLocaleDateString(undefined, { dateStyle: "medium" });
  return (
    <li class="card character">
      <CharacterPicture game={entry.game} name={name} text={entry.text} />
      <div class="grow">
        <h3>
          <a href={addressOf(entry)}>{name}</a>
        </h3>
        <p>{[game?.name, entry.summary].filter(Boolean).join(" · ")}</p>
        <p class="hint">
          <span class={entry.errors ? "over" : "spent"}>
            {entry.errors ? `${count(entry.errors, "thing")} to fix` : "Legal to play"}
          </span>
          {` · ${day}`}
        </p>
      </div>
      <Menu label={`Actions for ${name}`} items={() => actionsFor(entry)} />
    </li>
  );
}

export function DamagedRecord({ damaged }: { damaged: Damaged }) {
  const discard = () => {
    void roster.remove(damaged.key);
    toast("Deleted the damaged record.", { label: "Undo", run: () => void roster.restore(damaged) });
  };
  return (
    <Notice tone="warning">
      <p>
        A saved character is damaged, or is from a newer Muster. It is kept as it is, and the others are fine.
      </p>
      <div class="row">
        <Button
          icon="download"
          onClick={() => download("damaged.json", JSON.stringify(damaged.record, null, 2))}
        >
          Download what is there
        </Button>
        <Button kind="quiet" icon="trash" onClick={discard}>
          Delete it
        </Button>
      </div>
    </Notice>
  );
}
