import { untracked } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useSought } from "../ui/sought";
import { count, matches } from "../lib/words";
import { Button } from "../ui/button";
import { Check } from "../ui/fields";
import { SearchBox } from "../ui/search-box";
import type { Row } from "./tables";

interface Props<R extends Row> {
  /** In the plural: "boons". */
  noun: string;
  rows: R[];
  /** What a search looks in, besides the name. */
  text?: (row: R) => string;
  isChosen: (row: R) => boolean;
  isAffordable: (row: R) => boolean;
  /** Narrows the rows while nothing is searched for. */
  shelf?: { name: string; holds: (row: R) => boolean; controls: ComponentChildren };
  draw: (row: R) => ComponentChildren;
}

const pageSize = 40;

/**
 * A long list with search and an "affordable" filter. What is chosen comes first, but rows only change places
 * when the list is opened or narrowed, so that nothing moves from under the pointer.
 */
export function Catalogue<R extends Row>(props: Props<R>) {
  const { noun, rows, text, isChosen, isAffordable, shelf, draw } = props;
  const [search, setSearch] = useState("");
  const [onlyAffordable, setOnlyAffordable] = useState(false);
  const [pages, setPages] = useState(1);
  const [visits, setVisits] = useState(0);
  useSought(() => {
    setSearch("");
    setVisits(visits + 1);
  });
  const ordered = useMemo(() => {
    const found = rows.filter((row) =>
      search.trim() ? matches(search, `${row.name} ${text?.(row) ?? ""}`) : (shelf?.holds(row) ?? true),
    );
    const rank = (row: R) => (untracked(() => isChosen(row)) ? 0 : matches(search, row.name) ? 1 : 2);
    return [0, 1, 2].flatMap((wanted) => found.filter((row) => rank(row) === wanted));
  }, [rows, search, onlyAffordable, shelf?.name, visits]);
  const listed = onlyAffordable ? ordered.filter((row) => isChosen(row) || isAffordable(row)) : ordered;
  // A last page of a few rows is not worth asking for.
  const shown = listed.length > (pages + 0.5) * pageSize ? listed.slice(0, pages * pageSize) : listed;
  return (
    <div class="stack">
      <div class="row">
        <SearchBox label={`Search ${noun}`} value={search} onInput={setSearch} />
        <Check checked={onlyAffordable} onChange={setOnlyAffordable}>
          Only affordable
        </Check>
      </div>
      {!search.trim() && shelf?.controls}
      <p class="unseen" role="status">
        {search && `${count(listed.length, "match", "matches")}.`}
      </p>
      {shown.length > 0 ? (
        <ul class="entries catalogue" aria-label={noun}>
          {shown.map((row) => (
            <Fragment key={row.id}>{draw(row)}</Fragment>
          ))}
        </ul>
      ) : (
        <p class="empty">No {noun} match that.</p>
      )}
      {shown.length < listed.length && (
        <Button icon="down" onClick={() => setPages(pages + 1)}>
          Show more ({listed.length - shown.length} left)
        </Button>
      )}
    </div>
  );
}
