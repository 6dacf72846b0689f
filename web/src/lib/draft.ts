import { useMemo, useState } from "preact/hooks";
import { local } from "./local";

/** Stands in for storage that is blocked or full. */
const inThisTab = new Map<string, unknown>();

/**
 * State for what is typed but not yet part of anything. It outlasts a closed dialog, Back and a reload, until it is
 * set to undefined. Each character, seat or table has its own draft of a `name`.
 */
export function useDraft<T>(name: string): [T | undefined, (draft: T | undefined) => void] {
  const key = useMemo(() => `draft.${location.hash.split("/").slice(1, 3).join(".")}.${name}`, [name]);
  const [, redraw] = useState({});
  if (!inThisTab.has(key)) inThisTab.set(key, local.get(key));
  const set = (draft: T | undefined) => {
    inThisTab.set(key, draft);
    if (draft === undefined) local.remove(key);
    else local.set(key, draft);
    redraw({});
  };
  return [inThisTab.get(key) as T | undefined, set];
}
