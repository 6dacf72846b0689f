import { ask, openCharacter } from "../engine/engine";
import type { View } from "../engine/types";
import { verdictByErrors } from "../engine/verdict";
import { gameOf, slot } from "../extensions";
import { download, fileName } from "../lib/files";
import { nameOr } from "../lib/words";
import { addressOf, keep } from "../store/autosave";
import { discardCharacter, discardDamaged } from "../store/bin";
import type { Damaged, Entry } from "../store/roster";
import { Button } from "../ui/button";
import { useLoading } from "../ui/lazy";
import { Menu, type MenuItem } from "../ui/menu";
import { Notice } from "../ui/notice";
import { characterActions } from "./actions";

function duplicate(view: View): void {
  const edits = [{ field: "name", value: `${nameOr(view.form.name)} (copy)` }];
  keep(ask<View>("edit", { character: view.text, edits }).result ?? view);
}

function actionsFor(entry: Entry): MenuItem[] {
  const view = openCharacter(entry.text).result;
  const save = () => download(fileName(entry.name, "json"), entry.text);
  const actions: MenuItem[] = view
    ? [{ label: "Duplicate", icon: "copy", run: () => duplicate(view) }, ...characterActions(view)]
    : [{ label: "Download the file", icon: "download", run: save }];
  return [...actions, { label: "Delete", icon: "trash", run: () => discardCharacter(entry) }];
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

/** `ordinal` tells it from others of its name, as do the time and where it came from. */
export function CharacterCard({ entry, ordinal }: { entry: Entry; ordinal?: number }) {
  const game = gameOf(entry.game);
  const name = nameOr(entry.name) + (ordinal && ordinal > 1 ? ` (${ordinal})` : "");
  const timeStyle = ordinal ? "short" : undefined;
  const saved = new Date(entry.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
  const verdict = entry.verdict ?? verdictByErrors(entry.errors);
  return (
    <li class="card character">
      <CharacterPicture game={entry.game} name={name} text={entry.text} />
      <div class="grow">
        <h3>
          <a href={addressOf(entry)}>{name}</a>
        </h3>
        <p>{[game?.name, entry.summary].filter(Boolean).join(" · ")}</p>
        <p class="hint">
          <span class={verdict.tone}>{verdict.text}</span>
          {` · ${saved}`}
          {ordinal && entry.origin && ` · ${entry.origin}`}
        </p>
      </div>
      {slot("screens")
        .filter((screen) => screen.game === entry.game && !entry.errors)
        .map(({ id, title }) => (
          <a key={id} class="button shortcut" href={`${addressOf(entry)}/${id}`} aria-description={name}>
            {title}
          </a>
        ))}
      <Menu label={`Actions for ${name}`} items={() => actionsFor(entry)} />
    </li>
  );
}

export function DamagedRecord({ damaged }: { damaged: Damaged }) {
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
        <Button kind="quiet" icon="trash" onClick={() => discardDamaged(damaged)}>
          Delete it
        </Button>
      </div>
    </Notice>
  );
}
