import { useEffect } from "preact/hooks";
import { ask } from "../engine/engine";
import type { View } from "../engine/types";
import { gameOf, slot } from "../extensions";
import { download, fileName } from "../lib/files";
import { nameOr } from "../lib/words";
import { discard } from "../store/bin";
import { addressOf, asAnother, type Character, keep, redescribe, viewOf } from "../store/characters";
import type { Doc } from "../store/document";
import { Button } from "../ui/button";
import { useLoading } from "../ui/lazy";
import { Menu, type MenuItem } from "../ui/menu";
import { Notice } from "../ui/notice";
import { characterActions } from "./actions";

function duplicate({ about: { planning, notes } }: Character, view: View): void {
  const edits = [{ field: "name", value: `${nameOr(view.form.name)} (copy)` }];
  keep(asAnother(ask("edit", { character: view.text, edits }).result ?? view), {
    planning,
    notes,
  });
}

function actionsFor(character: Character): MenuItem[] {
  const view = viewOf(character);
  const save = () => download(fileName(character.about.card.name, "json"), character.text);
  const actions: MenuItem[] = view
    ? [{ label: "Duplicate", icon: "copy", run: () => duplicate(character, view) }, ...characterActions(view)]
    : [{ label: "Download the file", icon: "download", run: save }];
  return [...actions, { label: "Delete", icon: "trash", run: () => discard(character) }];
}

export function CharacterPicture({ game, name, text }: { game: string; name: string; text: string }) {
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
export function CharacterCard({ entry, ordinal }: { entry: Character; ordinal?: number }) {
  const { card, origin } = entry.about;
  const game = gameOf(card.game);
  const name = nameOr(card.name) + (ordinal && ordinal > 1 ? ` (${ordinal})` : "");
  const timeStyle = ordinal ? "short" : undefined;
  const saved = new Date(entry.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
  const { verdict } = card;
  useEffect(() => {
    if (!verdict && game?.code.value) redescribe(entry);
  }, [verdict, game?.code.value]);
  return (
    <li class="card character">
      <CharacterPicture game={card.game} name={name} text={entry.text} />
      <div class="grow">
        <h3>
          <a href={addressOf(entry)}>{name}</a>
        </h3>
        <p>{[game?.name, card.summary].filter(Boolean).join(" · ")}</p>
        {entry.about.address && entry.about.table && <p>Seated at {entry.about.table}</p>}
        <p class="hint">
          {verdict && <span class={verdict.tone}>{verdict.text}</span>}
          {verdict ? ` · ${saved}` : saved}
          {entry.clashes.length > 0 && <span class="over"> · Two versions differ</span>}
          {ordinal && origin && ` · ${origin}`}
        </p>
      </div>
      {slot("screens")
        .filter((screen) => screen.game === card.game && !card.errors)
        .map(({ id, title }) => (
          <a key={id} class="button shortcut" href={`${addressOf(entry)}/${id}`} aria-description={name}>
            {title}
          </a>
        ))}
      <Menu label={`Actions for ${name}`} items={() => actionsFor(entry)} />
    </li>
  );
}

export function DamagedRecord({ damaged }: { damaged: Doc }) {
  return (
    <Notice tone="warning">
      <p>Something saved here is damaged. It is kept as it is, and the rest is fine.</p>
      <div class="row">
        <Button icon="download" onClick={() => download("damaged.json", damaged.text)}>
          Download what is there
        </Button>
        <Button kind="quiet" icon="trash" onClick={() => discard(damaged)}>
          Delete it
        </Button>
      </div>
    </Notice>
  );
}
