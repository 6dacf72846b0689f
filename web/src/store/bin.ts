// What the user deletes stays in the store, marked, until they empty the bin.
import { nameOr } from "../lib/words";
import { toast } from "../ui/toast";
import { store, versions } from "./browser";
import type { Character } from "./characters";
import { type Doc, parsed } from "./document";
import { forgetDrafts } from "./draft";

export function titleOf(doc: Doc): string {
  if (doc.kind === "character") return nameOr((doc as Character).about.card.name);
  if (doc.kind === "damaged") return "A damaged record";
  const { name } = parsed(doc.text);
  if (typeof name === "string" && name.trim()) return name;
  return doc.kind === "rules" ? "House rules" : `Unnamed ${doc.kind}`;
}

/** The latest first. */
export const binned = () =>
  store
    .all()
    .filter((doc) => doc.binned)
    .sort((a, b) => (b.binned ?? 0) - (a.binned ?? 0));

export const takeFromBin = ({ kind, id }: Doc) => store.of(kind).restore(id);

export function discard(doc: Doc): void {
  store.of(doc.kind).bin(doc.id);
  toast(`${titleOf(doc)} is in the bin.`, { label: "Undo", run: () => takeFromBin(doc) });
}

/** For good. */
export function emptyBin(): void {
  for (const doc of binned()) {
    store.of(doc.kind).erase(doc.id);
    versions.forget(doc);
    forgetDrafts(doc.id);
  }
}
