import { useEffect, useState } from "preact/hooks";
import { openCharacter } from "../engine/engine";
import { later } from "../engine/later";
import { type GameListing, slot } from "../extensions";
import { navigate } from "../lib/router";
import { matches } from "../lib/words";
import { binned } from "../store/bin";
import { isStoreRead, store } from "../store/browser";
import { addressOf, asAnother, type Character, characters, keep } from "../store/characters";
import { valuables } from "../store/safety";
import { Button } from "../ui/button";
import { withLoaded } from "../ui/lazy";
import { PageFrame } from "../ui/page";
import { SearchBox } from "../ui/search-box";
import { toast } from "../ui/toast";
import { CharacterCard, DamagedRecord } from "./character-card";
import { examples } from "./examples";
import "./home.css";
import { chooseAndOpen, openFiles, showExport, showOpen } from "./in-and-out";
import { SafetyNotice } from "./safety-notice";

const bin = later(() => import("./bin-dialog"));

function begin(file: unknown, planning?: boolean): void {
  const { result, error } = openCharacter(file);
  if (error) toast(error.message);
  else navigate(addressOf(keep(asAnother(result), { planning })));
}

const GameCard = ({ game }: { game: GameListing }) => (
  <section class="card game" aria-label={game.name}>
    <h2>{game.name}</h2>
    <p>{game.blurb}</p>
    <Button
      kind="primary"
      icon="plus"
      label={`New character: ${game.name}`}
      onClick={() => withLoaded(game.code, (code) => begin(code.create(), code.beginsPlanning))}
    >
      New character
    </Button>
    <div class="examples">
      <span class="hint">Or start from an example:</span>
      {examples
        .filter((example) => example.game === game.id)
        .map(({ name, who, text }) => (
          <p key={text}>
            <Button kind="quiet" onClick={() => withLoaded(game.code, () => begin(text))}>
              {name}
            </Button>
            <small>{who}</small>
          </p>
        ))}
    </div>
  </section>
);

function useDroppedFiles(): void {
  useEffect(() => {
    const listeners = new AbortController();
    const drop = (event: DragEvent) => {
      event.preventDefault();
      openFiles([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("dragover", (event) => event.preventDefault(), { signal: listeners.signal });
    addEventListener("drop", drop, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
}

const searchableFrom = 9;

/** By id, for the characters that share a name: 1 for the oldest, and so on. */
function ordinalsOf(entries: Character[]): Map<string, number> {
  const namesakes = new Map<string, string[]>();
  for (const {
    id,
    about: {
      card: { name },
    },
  } of [...entries].sort((a, b) => a.created - b.created || a.id.localeCompare(b.id)))
    namesakes.set(name.trim(), [...(namesakes.get(name.trim()) ?? []), id]);
  return new Map(
    [...namesakes.values()].flatMap((ids) =>
      ids.length > 1 ? ids.map((id, at) => [id, at + 1] as const) : [],
    ),
  );
}

function Characters() {
  const [search, setSearch] = useState("");
  const all = characters.all();
  const searchable = all.length >= searchableFrom;
  const shown = all.filter(
    ({ about: { card } }) => !searchable || matches(search, `${card.name} ${card.summary}`),
  );
  const ordinals = ordinalsOf(all);
  const inBin = binned().length;
  return (
    <section class="stack" aria-labelledby="characters">
      <div class="row ruled">
        <h2 id="characters" class="grow">
          Your characters
        </h2>
        <div class="row">
          <Button kind="quiet" icon="open" onClick={chooseAndOpen}>
            Open a file
          </Button>
          {valuables().length > 0 && (
            <Button kind="quiet" icon="download" onClick={showExport}>
              Export
            </Button>
          )}
          {inBin > 0 && (
            <Button kind="quiet" icon="trash" onClick={() => withLoaded(bin, ({ showBin }) => showBin())}>
              Bin ({inBin})
            </Button>
          )}
        </div>
      </div>
      {store
        .of("damaged")
        .all()
        .map((damaged) => (
          <DamagedRecord key={damaged.id} damaged={damaged} />
        ))}
      {searchable && <SearchBox label="Search your characters" value={search} onInput={setSearch} />}
      {shown.length > 0 ? (
        <ul class="characters">
          {shown.map((entry) => (
            <CharacterCard key={entry.id} entry={entry} ordinal={ordinals.get(entry.id)} />
          ))}
        </ul>
      ) : (
        <p class="empty">
          {all.length > 0
            ? "Nobody matches that."
            : "Nobody yet. Each character is saved here as you make it."}
        </p>
      )}
      <SafetyNotice reminds />
      <p>
        <Button kind="quiet" icon="link" onClick={showOpen}>
          Paste a link or a save
        </Button>
      </p>
    </section>
  );
}

export function HomePage() {
  const returning = characters.all().length > 0;
  useDroppedFiles();
  return (
    <PageFrame title="">
      <div class={returning ? "unseen" : "hero"}>
        <h1>Who answers the call?</h1>
        <p class="intro">
          Make a character and leave the arithmetic to Muster. Every limit comes with its reason.
        </p>
      </div>
      {returning && <Characters />}
      <div class="games">
        {slot("games").map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      {!returning && isStoreRead.value && <Characters />}
      {isStoreRead.value && slot("homePanels").map((Panel, index) => <Panel key={index} />)}
      <p class="colophon hint">
        Your characters stay in this browser, so back them up now and then. Muster is an unofficial tool, and
        is not endorsed by the makers of either game.
      </p>
    </PageFrame>
  );
}
