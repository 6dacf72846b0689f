import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { steady } from "../lib/steady";
import { count, matches } from "../lib/words";
import { Check } from "../ui/fields";
import { Icon } from "../ui/icon";
import { LongList } from "../ui/long-list";
import { SearchBox } from "../ui/search-box";
import { useSought } from "../ui/sought";
import type { Row } from "./tables";

export interface Shelf<R> {
  name: string;
  holds: (row: R) => boolean;
  /** Beside the search box. */
  picker?: ComponentChildren;
  /** With the filters, which a phone keeps folded. */
  filters?: ComponentChildren;
}

interface Props<R extends Row> {
  /** In the plural: "boons". */
  noun: string;
  rows: R[];
  /** What a search looks in, besides the name. */
  text?: (row: R) => string;
  isChosen: (row: R) => boolean;
  isAffordable: (row: R) => boolean;
  /** Narrows the rows while nothing is searched for. */
  shelf?: Shelf<R>;
  /** Shown when no name has the very words that are searched for. */
  unlisted?: (search: string) => ComponentChildren;
  /** As for a `LongList`. */
  wholeUpTo?: number;
  /** One `li`. */
  draw: (row: R, previous?: R) => ComponentChildren;
}

const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** From 0, the best: the name starts with the very words, has them, has their letters, or has neither. */
function closeness(search: string, name: string): number {
  if (!matches(search, name)) return 3;
  const [wanted, words] = [wordsIn(search), wordsIn(name)];
  const isIn = (some: string[]) => wanted.every((word) => some.includes(word) || some.includes(`${word}s`));
  return isIn(words.slice(0, wanted.length)) ? 0 : isIn(words) ? 1 : 2;
}

/** Among more rows than this, what is sought is likely there, and the search is only half typed. */
const fewRows = 3;

/**
 * A long list with search and an "affordable" filter. What is chosen comes first, but rows only change places
 * when the list is opened or narrowed, so that nothing moves from under the pointer.
 */
export function Catalogue<R extends Row>(props: Props<R>) {
  const { noun, rows, text, isChosen, isAffordable, shelf, unlisted, wholeUpTo, draw } = props;
  const [search, setSearch] = useState("");
  const [onlyAffordable, setOnlyAffordable] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const [sought, setSought] = useState<{ id?: string }>();
  useSought((field) => {
    setSearch("");
    setSought({ id: field.split(".")[1] });
  });
  const ordered = useMemo(() => {
    const found = rows.filter((row) =>
      search.trim() ? matches(search, `${row.name} ${text?.(row) ?? ""}`) : (shelf?.holds(row) ?? true),
    );
    const rank = (row: R) =>
      search.trim() ? closeness(search, row.name) : Number(!untracked(() => isChosen(row)));
    const ranks = found.map(rank);
    return [0, 1, 2, 3].flatMap((wanted) => found.filter((_, at) => ranks[at] === wanted));
  }, [rows, search, onlyAffordable, shelf?.name, sought]);
  const hidden = steady(() =>
    onlyAffordable ? ordered.flatMap((row) => (isChosen(row) || isAffordable(row) ? [] : [row.id])) : [],
  ).value;
  const listed = useMemo(() => {
    const ids = new Set(hidden);
    return ordered.filter(({ id }) => !ids.has(id));
  }, [ordered, hidden.join()]);
  const browsed = search.trim() ? undefined : shelf;
  const lacksIt = ordered.length <= fewRows && ordered.every(({ name }) => closeness(search, name) > 1);
  return (
    <div class="stack tight finding">
      <div class="finder">
        <SearchBox
          placeholder={shelf?.picker ? "Search" : undefined}
          label={`Search ${noun}`}
          value={search}
          onInput={setSearch}
        />
        {browsed?.picker}
        <button
          type="button"
          class="button square narrow-only"
          aria-label="Filters"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          <Icon name="filter" />
        </button>
        <div class={unfolded ? "finder-filters" : "finder-filters wide-only"}>
          {browsed?.filters}
          <Check checked={onlyAffordable} onChange={setOnlyAffordable}>
            Only affordable
          </Check>
        </div>
      </div>
      <p class="unseen" role="status">
        {search && `${count(listed.length, "match", "matches")}.`}
      </p>
      {listed.length > 0 ? (
        <LongList
          class="entries catalogue"
          label={noun}
          rows={listed}
          keyOf={({ id }) => id}
          draw={draw}
          wholeUpTo={wholeUpTo}
          sought={sought?.id}
        />
      ) : (
        <p class="empty">No {noun} match that.</p>
      )}
      {search.trim() && lacksIt && unlisted?.(search)}
    </div>
  );
}
