import { useState } from "preact/hooks";
import { matches } from "../lib/words";
import { SearchBox } from "../ui/search-box";
import { Chips } from "../ui/taps";
import { RollButton } from "./dice";
import { answerOf } from "./record";
import type { Manoeuvre, PlayProps } from "./types";

const shelves = ["attack", "defence", "other"] as const;
const shelfOf = ({ kind }: Manoeuvre) => (kind === "attack" || kind === "defence" ? kind : "other");

function Line({ session, manoeuvre }: PlayProps & { manoeuvre: Manoeuvre }) {
  const { name, cost, learned, roll, when, effect, superior } = manoeuvre;
  const tags = [
    cost && `costs ${cost}`,
    learned,
    manoeuvre.advanced && "advanced",
    manoeuvre.with,
    !manoeuvre.possible && "you lack the weapon for it",
  ];
  return (
    <li class="row">
      <div class="grow">
        <p>
          <strong>{name}</strong> <span class="hint">{tags.filter(Boolean).join(" · ")}</span>
        </p>
        <p class="hint">
          {when && <em>{when} </em>}
          {effect ?? (roll ? "" : "See your book.")} {superior && <strong>Superior: {superior}</strong>}
        </p>
      </div>
      {roll && (
        <RollButton session={session} title={name} rolls={[{ ...roll, why: `${roll.why} ${effect ?? ""}` }]}>
          <span class="unseen">Roll {name} at </span>
          <strong>TN {roll.tn}</strong>
        </RollButton>
      )}
    </li>
  );
}

function List({ session }: PlayProps) {
  const [shelf, setShelf] = useState<(typeof shelves)[number]>("attack");
  const [search, setSearch] = useState("");
  const shown = session
    .pick(() => answerOf(session.ask("play_manoeuvres")))
    .filter((row) =>
      search.trim() ? matches(search, row.name) : shelfOf(row) === shelf && (row.possible || row.learned),
    )
    .sort((a, b) => Number(!a.learned) - Number(!b.learned));
  return (
    <div class="stack tight">
      <SearchBox label="Search all manoeuvres" value={search} onInput={setSearch} />
      {!search.trim() && (
        <Chips label="Kind of manoeuvre" value={shelf} options={shelves} onChange={setShelf} />
      )}
      <ul class="play-lines">
        {shown.map((manoeuvre) => (
          <Line key={manoeuvre.name} session={session} manoeuvre={manoeuvre} />
        ))}
      </ul>
      <p class="hint">
        X and Y are the dice that you roll. This list is from Release 1.0, and has gaps: your book has the
        last word, also on EP and on who may use an advanced manoeuvre.
      </p>
    </div>
  );
}

export function Manoeuvres({ session }: PlayProps) {
  const [open, setOpen] = useState(() => matchMedia("(min-width: 56rem)").matches);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Manoeuvres</summary>
      {open && <List session={session} />}
    </details>
  );
}
