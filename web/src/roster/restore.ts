// Restoring adds what this browser lacks, and replaces nothing.
import { openCharacter } from "../engine/engine";
import { local } from "../lib/local";
import { count, messageOf } from "../lib/words";
import { entryOf } from "../store/autosave";
import { binShelf } from "../store/bin";
import { newId } from "../store/ids";
import { type Entry, type Particulars, roster } from "../store/roster";
import { documents, isLink, linkPrefix, links, notBackedUp, noteBackup } from "../store/safety";
import { isKept, shelves } from "../store/shelves";
import type { Backup } from "./backup";

/** Undefined for a file of another kind. For a backup that cannot be read, throws an error in words for the user. */
export function asBackup(text: string): Backup | undefined {
  if (!/"muster"\s*:\s*"\s*backup/i.test(text)) return undefined;
  let backup: Partial<Backup>;
  try {
    backup = JSON.parse(text) as Partial<Backup>;
  } catch (error) {
    throw new Error(`this backup is cut short or was changed: ${messageOf(error)}`, { cause: error });
  }
  if (Number(backup.format) > 1) throw new Error("this backup was made by a newer Muster than this one.");
  if (!Array.isArray(backup.characters)) throw new Error("this backup has lost its list of characters.");
  return backup as Backup;
}

const isId = (id: unknown): id is string => typeof id === "string" && /^[\w-]+$/.test(id);

function particularsOf({ planning, origin, notes, created }: Partial<Entry>): Particulars {
  return {
    planning: planning === true,
    origin: typeof origin === "string" ? origin : undefined,
    notes: Array.isArray(notes) ? notes.map(String) : undefined,
    created: typeof created === "number" ? created : undefined,
  };
}

class Restoring {
  readonly added = { characters: 0, links: 0, documents: 0 };
  readonly problems: string[] = [];
  present = 0;

  /** From a link's key in the backup to its key here. */
  private readonly linkKeys = new Map<string, string>();
  private readonly textsBefore = new Set([...roster.entries.values()].map(({ text }) => text));

  link(key: string, link: unknown): void {
    if (!isId(key) || !isLink(link))
      return void this.problems.push("a link to a table is damaged, and was left out.");
    const known = links();
    const [same] = [...known].find(([, { role, token }]) => role === link.role && token === link.token) ?? [];
    const here = same ?? (known.has(key) ? newId() : key);
    if (!same) local.set(linkPrefix + here, link);
    if (!links().has(here)) return void this.problems.push("this browser would not save a link to a table.");
    this.linkKeys.set(key, here);
    if (!same) this.added.links++;
  }

  character(saved: Partial<Entry>, index: number): void {
    const { result, error } = openCharacter(saved.text);
    if (error) return void this.problems.push(`character ${index + 1} was left out: ${error.message}`);
    const savedId = isId(saved.id) ? saved.id : newId();
    const seat = this.linkKeys.get(savedId);
    const id = seat ?? savedId;
    const taken = roster.entries.has(id);
    const known = this.textsBefore.has(result.text) || this.textsBefore.has(saved.text ?? "");
    // A seat needs its own character, even where another is just like it.
    if (known && (taken || !seat)) {
      this.present++;
      return;
    }
    const address =
      seat && !taken && typeof saved.address === "string" ? saved.address.replace(savedId, seat) : undefined;
    const entry = entryOf(result, taken ? newId() : id, address);
    void roster.put({
      ...particularsOf(saved),
      ...(taken && { origin: "From a backup", created: Date.now() }),
      ...entry,
      updated: typeof saved.updated === "number" ? saved.updated : entry.updated,
    });
    this.added.characters++;
  }

  document(kept: unknown, index: number): void {
    if (!isKept(kept) || kept.shelf === binShelf)
      return void this.problems.push(`document ${index + 1} is damaged, and was left out.`);
    const renamed = `${kept.name} (from a backup)`;
    const neighbours = documents().filter(
      ({ shelf, name }) => shelf === kept.shelf && [kept.name, renamed].includes(name),
    );
    if (neighbours.some(({ value }) => JSON.stringify(value) === JSON.stringify(kept.value))) return;
    const id = shelves.get(kept.shelf, kept.id) ? newId() : kept.id;
    shelves.put({ ...kept, id, name: neighbours.length > 0 ? renamed : kept.name });
    this.added.documents++;
  }
}

/** Gives a summary, and a line for each thing left out. */
export function restore(backup: Backup): { summary: string; problems: string[] } {
  const unsafe = notBackedUp();
  const restoring = new Restoring();
  for (const [key, link] of Object.entries(backup.links ?? {})) restoring.link(key, link);
  backup.characters.forEach((saved, index) => restoring.character(saved ?? {}, index));
  [backup.documents ?? []].flat().forEach((kept, index) => restoring.document(kept, index));
  noteBackup(unsafe);

  const { added, problems, present } = restoring;
  if (backup.damaged?.length)
    problems.push(`${count(backup.damaged.length, "damaged record")} in the backup cannot be restored.`);
  const parts = [count(added.characters, "character")];
  if (added.links > 0) parts.push(count(added.links, "link to a table", "links to tables"));
  if (added.documents > 0) parts.push(count(added.documents, "other document"));
  const restored = new Intl.ListFormat("en-GB").format(parts);
  return { summary: `Restored ${restored}.${present ? ` You already had ${present}.` : ""}`, problems };
}
