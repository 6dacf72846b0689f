import { untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { store } from "./browser";
import { parsed } from "./document";

const drafts = store.of("draft");

/**
 * State for what is typed but not yet part of anything. It outlasts a closed dialog, Back and a reload, until it is
 * set to undefined. Each character, seat or table has its own draft of a `name`.
 */
export function useDraft<T>(name: string): [T | undefined, (draft: T | undefined) => void] {
  const id = useMemo(() => `${location.hash.split("/").slice(1, 3).join(".")}.${name}`, [name]);
  const text = drafts.get(id)?.text;
  const set = (value: T | undefined) => {
    if (value === undefined) drafts.erase(id);
    else if (untracked(() => drafts.get(id))) drafts.change(id, { text: JSON.stringify({ value }) });
    else drafts.add({ id, text: JSON.stringify({ value }), about: {} });
  };
  return [useMemo(() => parsed(text ?? "{}").value as T | undefined, [text]), set];
}

/** Erases the drafts that were typed on the pages of a document. */
export function forgetDrafts(owner: string): void {
  for (const { id } of drafts.all()) if (id.split(".")[1] === owner) drafts.erase(id);
}
