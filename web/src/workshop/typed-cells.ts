import { useMemo } from "preact/hooks";
import { useDraft } from "../store/draft";
import type { Cells } from "./door";

interface Typed {
  cells: Cells;
  /** What the row had in those cells when they were typed in. */
  was: Cells;
}

/** The cells typed in a row's dialog. Those left from an earlier opening count only while the row has not changed there. */
export function useTypedCells(
  name: string,
  stored: Cells = {},
): [Cells | undefined, (cells?: Cells) => void] {
  const [draft, setDraft] = useDraft<Typed>(name);
  const opened = useMemo(() => draft, []);
  const cells = useMemo(() => {
    const isOutdated = (key: string) =>
      draft === opened && key in (draft?.was ?? {}) && draft?.was[key] !== (stored[key] ?? "");
    const current = Object.entries(draft?.cells ?? {}).filter(([key]) => !isOutdated(key));
    return current.length > 0 ? Object.fromEntries(current) : undefined;
  }, [draft]);
  const set = (typed?: Cells) =>
    setDraft(
      typed && {
        cells: typed,
        was: Object.fromEntries(Object.keys(typed).map((key) => [key, stored[key] ?? ""])),
      },
    );
  return [cells, set];
}
