// Restoring adds what this browser lacks, merges what has changed elsewhere, and replaces nothing.
import { batch } from "@preact/signals";
import { dequal } from "dequal";
import { openCharacter } from "../engine/engine";
import { count, messageOf } from "../lib/words";
import { titleOf } from "../store/bin";
import { store, versions } from "../store/browser";
import { asAnother, cardOf, characters, type Particulars, versionsOf } from "../store/characters";
import { type Doc, isDoc, isRecord, parsed } from "../store/document";
import { documentsIn } from "../store/migrations/backup";
import { linkIn, substanceOf } from "../store/safety";
import { markOf, versionsKind } from "../store/versions";

/** Undefined for a file of another kind. For a backup that cannot be read, throws an error in words for the user. */
export function asBackup(text: string): unknown[] | undefined {
  if (!/"muster"\s*:\s*"\s*backup/i.test(text)) return undefined;
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch (error) {
    throw new Error(`this backup is cut short or was changed: ${messageOf(error)}`, { cause: error });
  }
  return documentsIn(isRecord(backup) ? backup : {});
}

/** `versions` are the marks of what it descends from, and `copies` a set's earlier files. The latest is first. */
type Saved = Doc & { versions?: unknown; copies?: unknown };

const isId = (id: string) => /^[\w-]+$/.test(id);
const isText = (value: unknown) => typeof value === "string";

/** Those that a copy of a character has too. */
function ownParticulars(about: Record<string, unknown>): Partial<Particulars> {
  const { planning, origin, notes, campaign, invitedTo } = about;
  return {
    campaign: isText(campaign) ? campaign : undefined,
    invitedTo: isText(invitedTo) ? invitedTo : undefined,
    planning: planning === true || undefined,
    origin: isText(origin) ? origin : undefined,
    notes: Array.isArray(notes) ? notes.map(String) : undefined,
  };
}

class Restoring {
  readonly added = { characters: 0, links: 0, documents: 0 };
  readonly merged: string[] = [];
  readonly problems: string[] = [];
  present = 0;

  /** From a link's key in the backup to its key here. A seat's character has the same. */
  private readonly linkKeys = new Map<string, string>();
  private readonly before = new Set(store.all());

  link(saved: Saved): void {
    const { role, token, name = "" } = saved.about as Record<string, unknown>;
    if (!isId(saved.id) || ![role, token, name].every(isText))
      return void this.problems.push("a link to a table is damaged, and was left out.");
    const links = store.of("link");
    const ofRole = links.all().filter((doc) => linkIn(doc)?.role === role);
    // A link that was reissued keeps its key, and its present token stays.
    const same =
      ofRole.find((doc) => linkIn(doc)?.token === token) ?? ofRole.find(({ id }) => id === saved.id);
    const here = same ?? links.add({ ...saved, id: links.evenBinned(saved.id) ? undefined : saved.id });
    versions.note(here, substanceOf(saved), { backedUp: true });
    this.linkKeys.set(saved.id, here.id);
    if (!same) this.added.links++;
  }

  character(saved: Saved, place: number): void {
    const { result: view, error } = openCharacter(saved.text);
    if (error) return void this.problems.push(`character ${place} was left out: ${error.message}`);
    const about = saved.about as Record<string, unknown>;
    const seat = this.linkKeys.get(saved.id);
    const id = seat ?? (isId(saved.id) ? saved.id : store.newId());
    const isSame = ({ text }: Doc) => text === saved.text || openCharacter(text).result?.text === view.text;
    // A seat needs its own character, even where another is just like it.
    const relatives = seat ? [] : versionsOf(view.text).filter((doc) => this.before.has(doc));
    const own = characters.evenBinned(id);
    const here = own ?? relatives.find(isSame) ?? relatives.find(({ about }) => !about.address);
    if (here && this.meet(here, saved, isSame)) return;

    const particulars = ownParticulars(about);
    if (here) {
      const copy = asAnother(view);
      const beside = { ...particulars, card: cardOf(copy), origin: "From a backup" };
      this.keepBeside(here, saved, () =>
        characters.add({ text: copy.text, about: beside, updated: saved.updated }),
      );
    } else {
      const address = seat && isText(about.address) ? about.address.replace(saved.id, seat) : undefined;
      const kept = { ...(seat && about), ...particulars, card: cardOf(view), address };
      versions.note(characters.add({ ...saved, id, about: kept }), saved.text, { backedUp: true });
    }
    this.added.characters++;
  }

  document(saved: Saved): void {
    const documents = store.of(saved.kind);
    const here = documents.evenBinned(saved.id);
    const file = parsed(saved.text);
    const isSame = ({ text }: Doc) =>
      text === saved.text || (saved.kind !== "damaged" && dequal(parsed(text), file));
    if (saved.kind === "draft") {
      if (!here) documents.add(saved);
      return;
    }
    const isMet = here && this.meet(here, saved, isSame);
    if (isMet || !here)
      for (const text of [saved.copies].flat().filter(isText).reverse()) versions.note(saved, text);
    if (isMet) return;
    if (here) {
      const id = store.newId();
      const renamed = JSON.stringify({ ...file, id, name: `${titleOf(saved)} (from a backup)` });
      const text = saved.kind === "damaged" ? saved.text : renamed;
      this.keepBeside(here, saved, () => documents.add({ ...saved, id, text }));
    } else {
      versions.note(documents.add(saved), saved.text, { backedUp: true });
    }
    this.added.documents++;
  }

  /** False where the two have no version in common, so that nobody can tell who changed what. */
  private meet(here: Doc, saved: Saved, isSame: (doc: Doc) => boolean): boolean {
    const besides = store.all(here.kind).filter(({ about }) => "beside" in about && about.beside === here.id);
    return [here, ...besides].some((doc) => this.mergeInto(doc, saved, isSame));
  }

  private mergeInto(here: Doc, saved: Saved, isSame: (doc: Doc) => boolean): boolean {
    const documents = store.of(here.kind);
    const marks = [markOf(saved.text), saved.versions].flat();
    const same = isSame(here);
    const base = same ? saved.text : versions.common(here, marks);
    if (base === undefined) return false;
    documents.restore(here.id);
    documents.change(here.id, { merge: { base, theirs: saved.text } });
    versions.note(here, same ? here.text : saved.text, { backedUp: true });
    const now = documents.get(here.id) ?? here;
    const clashes = now.clashes.length - here.clashes.length;
    if (clashes > 0)
      this.problems.push(
        `${titleOf(now)} was changed both here and elsewhere. Open it to choose what to keep.`,
      );
    if (here.binned) this.added[here.kind === "character" ? "characters" : "documents"]++;
    else if (now.text !== here.text || clashes > 0) this.merged.push(titleOf(now));
    else if (here.kind === "character") this.present++;
    return true;
  }

  /** The copy notes what it stands beside, so that this backup and its successors are merged into it. */
  private keepBeside(here: Doc, saved: Saved, add: () => Doc): void {
    const copy = add();
    store.of(copy.kind).change(copy.id, { about: { beside: here.id } });
    for (const text of [saved.text, copy.text]) versions.note(copy, text, { backedUp: true });
  }
}

/** Gives a summary, and a line for each thing that was left out or needs the user. */
export function restore(documents: unknown[]): { summary: string; problems: string[] } {
  const restoring = new Restoring();
  const readable = documents.filter((saved, at): saved is Saved => {
    const isReadable = isDoc(saved) && saved.kind !== versionsKind && /^[\w-]+$/.test(saved.kind);
    if (!isReadable) restoring.problems.push(`document ${at + 1} is damaged, and was left out.`);
    return isReadable;
  });
  const ofKind = (wanted: string) => readable.filter(({ kind }) => kind === wanted);
  batch(() => {
    for (const saved of ofKind("link")) restoring.link(saved);
    ofKind("character").forEach((saved, at) => restoring.character(saved, at + 1));
    for (const saved of readable)
      if (saved.kind !== "link" && saved.kind !== "character") restoring.document(saved);
  });

  const { added, merged, problems, present } = restoring;
  const list = new Intl.ListFormat("en-GB");
  const parts = [count(added.characters, "character")];
  if (added.links > 0) parts.push(count(added.links, "link to a table", "links to tables"));
  if (added.documents > 0) parts.push(count(added.documents, "other document"));
  const sentences = [
    `Restored ${list.format(parts)}.`,
    merged.length > 0 && `Merged the backup's changes into ${list.format(merged)}.`,
    present > 0 && `You already had ${present}.`,
  ];
  return { summary: sentences.filter(Boolean).join(" "), problems };
}
