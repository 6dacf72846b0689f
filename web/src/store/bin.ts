// What the user deletes stays on a shelf of its own, until they empty it.
import { nameOr } from "../lib/words";
import { toast } from "../ui/toast";
import { newId } from "./ids";
import { type Damaged, type Entry, isEntry, roster } from "./roster";
import { isKept, type Kept, shelf, shelves } from "./shelves";

/** It has one of these. */
export interface Deleted {
  character?: Entry;
  document?: Kept;
  damaged?: unknown;
}

export const binShelf = "bin";
const bin = shelf<Deleted>(binShelf);

/** The latest first. */
export const binned = bin.all;

/** Replaces nothing: where something else has since taken its place, it comes back beside that. */
export async function takeFromBin(id: string): Promise<void> {
  const kept = bin.get(id);
  if (!kept) return;
  const { character, document, damaged } = kept.value;
  if (isEntry(character)) {
    const present = roster.entries.get(character.id);
    const beside = { id: newId(), address: undefined, origin: "Restored from the bin", created: Date.now() };
    if (present?.text !== character.text) void roster.put({ ...character, ...(present && beside) });
  } else if (isKept(document)) {
    const taken = shelves.get(document.shelf, document.id);
    shelves.put(taken ? { ...document, id: newId(), name: `${document.name} (from the bin)` } : document);
  } else {
    await roster.restore(damaged);
  }
  shelves.erase(kept);
}

function putInBin(name: string, value: Deleted): void {
  const { id } = bin.put({ name, value });
  // The copy is on record before the original goes.
  void shelves.save();
  toast(`${name} is in the bin.`, { label: "Undo", run: () => void takeFromBin(id) });
}

export function discardCharacter(character: Entry): void {
  putInBin(nameOr(character.name), { character });
  void roster.remove(character.id);
}

export function discardDamaged({ key, record }: Damaged): void {
  putInBin("A damaged character", { damaged: record });
  void roster.remove(key);
}

/** Deletes a document from its shelf. */
export function discard(document: Kept): void {
  putInBin(document.name, { document });
  shelves.erase(document);
}

/** For good. */
export async function emptyBin(): Promise<void> {
  for (const kept of binned()) shelves.erase(kept);
  await shelves.save();
  await roster.retry();
}
