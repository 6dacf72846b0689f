// The characters in the store, and their sessions.
import { untracked } from "@preact/signals";
import { ask, openCharacter } from "../engine/engine";
import type { Reply, View } from "../engine/types";
import { type Verdict, verdictOf } from "../engine/verdict";
import { gameOf } from "../extensions";
import { store, versions } from "./browser";
import { type Doc, parsed } from "./document";
import { newId } from "./ids";
import { Session } from "./session";

/** What spares the roster from opening every file. */
export interface Card {
  game: string;
  name: string;
  summary: string;
  errors: number;
  /** Missing until the engine has read the file. */
  verdict?: Verdict;
}

/** What is known of a character beyond its file. It lasts through edits, and goes into backups. */
export interface Particulars {
  card: Card;
  /** Where it is edited, if not in the plain editor: its seat at a GM's table. */
  address?: string;
  /** The name of that table. */
  table?: string;
  /** For a game master: the id of the campaign whose party it is in. Blank once it is taken out. */
  campaign?: string;
  /** For a player: the name of the campaign that invited it. */
  invitedTo?: string;
  /** Whether the PCP follow the choices. */
  planning?: boolean;
  /** Where it came from, as "From a share link". */
  origin?: string;
  /** What an import inferred or left out. */
  notes?: string[];
}

export type Character = Doc<Particulars>;

/** Kept after their editors close, so that they need not be read again. */
const sessions = new Map<string, Session>();

export function cardOf(view: View): Card {
  const { game, name, errors } = view.form;
  const summary = gameOf(game)?.code.value?.summary(view) ?? "";
  return { game, name, summary, errors: errors.length, verdict: verdictOf(view.form) };
}

function describe({ id, text, about }: Character): Partial<Particulars> | undefined {
  const open = sessions.get(id)?.view;
  const view = open?.text === text ? open : openCharacter(text).result;
  if (!view) return undefined;
  const card = cardOf(view);
  return { card: gameOf(card.game)?.code.value ? card : { ...card, summary: about.card.summary } };
}

export const characters = store.of<Particulars>("character", describe);

/** Brings a card up to date with its file. */
export function redescribe(character: Character): void {
  characters.change(character.id, { about: describe(character) });
}

export const addressOf = ({ id, about: { address } }: Character) =>
  address?.startsWith("#/") ? address : `#/character/${id}`;

/** Adds a character, or with the `id` of one that is there replaces its file. */
export function keep(view: View, { id, ...given }: Partial<Particulars> & { id?: string } = {}): Character {
  const about = { ...given, card: cardOf(view) };
  if (id) {
    characters.restore(id);
    characters.change(id, { text: view.text, about });
  }
  return untracked(() => characters.get(id ?? "")) ?? characters.add({ id, text: view.text, about });
}

/** The same choices as another character, which no file or link of the first will be taken for. */
export const asAnother = (view: View): View =>
  ask("edit", { character: view.text, edits: [{ field: "id", value: newId() }] }).result ?? view;

const fileIds = new WeakMap<Character, unknown>();

/** A file that is stored without an id has the one that the engine works out from it. */
function fileIdOf(character: Character): unknown {
  const { text } = character;
  if (!fileIds.has(character))
    fileIds.set(character, parsed(text).id ?? parsed(openCharacter(text).result?.text ?? "").id);
  return fileIds.get(character);
}

/** The characters that are versions of this file. */
export function versionsOf(text: string): Character[] {
  const { id } = parsed(text);
  return characters.all().filter((character) => !!id && fileIdOf(character) === id);
}

const opened = new WeakMap<View, Character>();

/** Undefined where its file is damaged. */
export function viewOf(character: Character): View | undefined {
  const view = openCharacter(character.text).result;
  if (view) opened.set(view, character);
  return view;
}

/** The stored character that a view shows, which came from `viewOf` or from its session. */
export function characterShown(view: View): Character | undefined {
  const [id] = untracked(() => [...sessions].find(([, session]) => session.view === view)) ?? [];
  return opened.get(view) ?? (id ? untracked(() => characters.get(id)) : undefined);
}

/** Notes that this version leaves the browser, so that it can be merged when it comes back changed. */
export function noteSent(view: View): void {
  const character = characterShown(view);
  if (character) versions.note(character, view.text);
}

/** The session of a stored character, which saves itself. `rules` replace the character's own. */
export const storedSession = (character: Character, rules?: unknown) =>
  untracked((): Reply<Session> => {
    const known = sessions.get(character.id);
    if (known && JSON.stringify(known.rules) === JSON.stringify(rules)) return { result: known };
    const editing = characters.editing(character.id);
    const { result, error } = openCharacter(editing.text, rules);
    if (error) return { error };
    known?.close();
    const session = new Session(result, rules, editing);
    sessions.set(character.id, session);
    return { result: session };
  });
