// What has been typed from the book anywhere in this browser, so that it is typed only once.
import { computed, untracked } from "@preact/signals";
import { dequal } from "dequal";
import { ask } from "../engine/engine";
import type { Book, Harm, PendingWound } from "../engine/types";
import { store } from "./browser";
import { characters } from "./characters";
import { type Doc, isRecord, parsed } from "./document";

/** It outlasts the character that a figure was typed for. */
const books = store.of("book");
const id = "swords";
const tables = ["wounds", "arc_prices", "qualities", "notes"] as const;

export type BookRows = { [Table in keyof Book]?: Book[Table] };

/** Later ones hold. What is stored may come from a backup that someone edited. */
function joined(parts: unknown[]): Book {
  const rowsOf = (table: string) =>
    parts
      .flatMap((part) => (isRecord(part) && isRecord(part[table]) ? Object.entries(part[table]) : []))
      .filter(([, row]) => isRecord(row) && typeof row.name === "string");
  return Object.fromEntries(tables.map((table) => [table, Object.fromEntries(rowsOf(table))])) as never;
}

const bookOf = (character: string): BookRows => ask("play_book", { character }).result ?? {};

const remembered = new WeakMap<Doc, BookRows>();

function rememberedBy(doc: Doc): BookRows {
  const rows = remembered.get(doc) ?? bookOf(doc.text);
  remembered.set(doc, rows);
  return rows;
}

const stored = () => parsed(books.get(id)?.text ?? "{}");

const whole = computed(() => {
  const played = characters.all().filter(({ about }) => about.card.game === "swords");
  return joined([...played.reverse().map(rememberedBy), stored()]);
});

/** What was typed here holds over what characters from elsewhere or from earlier remember. */
export const book = (): Book => whole.value;

/** A wound's figures: by the rules, or else as typed in this browser, or else as its own character remembers them. */
export const figuresOfWound = ({
  book: id,
  proposed,
}: Pick<PendingWound, "book" | "proposed">): Harm | undefined =>
  proposed?.from_rules ? proposed : (book().wounds[id] ?? proposed);

/** On a quality, a trait or a manoeuvre. */
export function noteOn(name: string): string | undefined {
  const { qualities, notes } = book();
  const effect: unknown = Object.values({ ...notes, ...qualities }).find((row) => row.name === name)?.effect;
  return typeof effect === "string" ? effect : undefined;
}

/** `struck` are the names of notes that go. */
export const noteInBook = (rows: BookRows, struck: string[] = []) =>
  untracked(() => {
    const all = joined([stored(), rows]);
    for (const table of ["qualities", "notes"] as const)
      all[table] = Object.fromEntries(
        Object.entries(all[table]).filter(([, { name }]) => !struck.includes(name)),
      );
    const text = JSON.stringify({ name: "What you typed from your book", ...all });
    if (books.get(id)) books.change(id, { text });
    else books.add({ id, text, about: {} });
  });

/** The rows of `after` that `before` lacks, or has otherwise. */
function newRows(before: BookRows, after: BookRows): BookRows {
  const fresh = (table: keyof Book) =>
    Object.entries<object>(after[table] ?? {}).filter(([key, row]) => !dequal(before[table]?.[key], row));
  return Object.fromEntries(
    tables.flatMap((table) => (fresh(table).length > 0 ? [[table, Object.fromEntries(fresh(table))]] : [])),
  );
}

const namesOfNotes = ({ qualities, notes }: BookRows) =>
  Object.values({ ...notes, ...qualities }).map(({ name }) => name);

/** Follows what an edit has done to what a character remembers. */
export function noteTyped(before: string, after: string): void {
  const [had, has] = [bookOf(before), bookOf(after)];
  const rows = newRows(had, has);
  const struck = namesOfNotes(had).filter((name) => !namesOfNotes(has).includes(name));
  if (Object.keys(rows).length + struck.length > 0) noteInBook(rows, struck);
}
