import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props<Row> {
  /** For screen readers. */
  label: string;
  class?: string;
  /** The list measures itself whenever this is another array, so keep it while its rows stay. */
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  /** Gives exactly one `li`, of any height, with no margin. */
  draw: (row: Row, previous?: Row) => ComponentChildren;
  /** The key of a row to draw wherever it is, so that it can be scrolled to. */
  sought?: string;
  /** A list of up to so many rows is drawn whole, where the browser's own search finds them all. */
  wholeUpTo?: number;
}

const rowsAtFirst = 10;
/** How far beyond the window rows are drawn, in pixels. */
const margin = 240;

const drawnRows = (list: HTMLElement) => [...list.querySelectorAll<HTMLElement>(":scope > :not(.list-gap)")];

class Heights {
  private readonly known = new Map<string, number>();
  /** Taken once, since a guess that changed would move all that is below it. */
  private guess?: number;

  of(key: string): number {
    return this.known.get(key) ?? this.guess ?? 80;
  }

  measure(list: HTMLElement, keys: string[]): void {
    const heights = drawnRows(list).map((row) => row.getBoundingClientRect().height);
    if (!heights.some(Boolean)) return;
    keys.forEach((key, at) => this.known.set(key, heights[at] ?? 0));
    this.guess ??= heights.reduce((sum, height) => sum + height) / heights.length;
  }

  /** The rows near the window, of a list whose top is at `top`. */
  inView(keys: string[], top: number): { from: number; to: number } {
    let [from, to] = [0, 0];
    for (const key of keys) {
      if (top > innerHeight + margin) break;
      top += this.of(key);
      if (top < -margin) from++;
      to++;
    }
    return { from, to };
  }
}

/**
 * A list that draws only the rows in view, with gaps in place of the others. Its ends, the row with the focus
 * and that row's neighbours are always there, so Tab walks all of it, and each row tells a screen reader its place.
 */
export function LongList<Row>({ label, class: name, rows, keyOf, draw, sought, wholeUpTo = 60 }: Props<Row>) {
  const list = useRef<HTMLUListElement>(null);
  const [heights] = useState(() => new Heights());
  const [{ from, to }, setRange] = useState({ from: 0, to: rowsAtFirst });
  const [focused, setFocused] = useState<string>();

  const keys = rows.map(keyOf);
  const whole = rows.length <= wholeUpTo;
  const focusedAt = focused === undefined ? -1 : keys.indexOf(focused);
  const isDrawn = (at: number) =>
    whole ||
    at === 0 ||
    at === rows.length - 1 ||
    (at >= from && at < to) ||
    keys[at] === sought ||
    (focusedAt >= 0 && Math.abs(at - focusedAt) <= 1);

  const children: ComponentChildren[] = [];
  const places: number[] = [];
  let gap = 0;
  const closeGap = () => {
    if (gap > 0)
      children.push(
        <li key={children.length} class="list-gap" aria-hidden="true" style={{ height: `${gap}px` }} />,
      );
    gap = 0;
  };
  rows.forEach((row, at) => {
    const key = keys[at] ?? "";
    if (!isDrawn(at)) return void (gap += heights.of(key));
    closeGap();
    places.push(at);
    children.push(<Fragment key={key}>{draw(row, rows[at - 1])}</Fragment>);
  });
  closeGap();

  const follow = useRef<() => void>(undefined);
  follow.current = () => {
    if (!list.current || whole) return;
    heights.measure(
      list.current,
      places.map((at) => keys[at] ?? ""),
    );
    const wanted = heights.inView(keys, list.current.getBoundingClientRect().top);
    if (wanted.from !== from || wanted.to !== to) setRange(wanted);
  };
  useLayoutEffect(() => {
    if (!list.current) return;
    drawnRows(list.current).forEach((row, at) => {
      row.setAttribute("aria-posinset", String((places[at] ?? 0) + 1));
      row.setAttribute("aria-setsize", String(rows.length));
    });
    follow.current?.();
  }, [rows, places.join()]);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    for (const event of ["scroll", "resize", "toggle"])
      addEventListener(event, () => follow.current?.(), { capture: true, signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  const onFocusIn = ({ target }: FocusEvent) => {
    if (!list.current || whole) return;
    const at = drawnRows(list.current).findIndex((row) => row.contains(target as Node));
    setFocused(keys[places[at] ?? -1]);
  };
  return (
    <ul ref={list} class={name} aria-label={label} onFocusIn={onFocusIn}>
      {children}
    </ul>
  );
}
