// Ties sessions to the roster: every change is saved, and another tab's changes come in.
import { openCharacter } from "../engine/engine";
import type { Reply, View } from "../engine/types";
import { gameOf } from "../games";
import { type Entry, newId, roster } from "./roster";
import { Session } from "./session";

export const addressOf = (entry: Entry) =>
  entry.address?.startsWith("#/") ? entry.address : `#/character/${entry.id}`;

export function entryOf(view: View, id: string, address?: string): Entry {
  const { game, name, errors } = view.form;
  const summary = gameOf(game)?.summary(view) ?? "";
  const updated = Date.now();
  return { format: 1, id, text: view.text, game, name, summary, errors: errors.length, updated, address };
}

/** Adds a character to the roster. */
export function keep(view: View, { id = newId(), address }: { id?: string; address?: string } = {}): Entry {
  const entry = entryOf(view, id, address);
  void roster.put(entry);
  return entry;
}

/** Kept after their editors close, so that undo is still there on coming back. */
const sessions = new Map<string, { session: Session; stop: () => void }>();

function follow(id: string, session: Session): () => void {
  let shown = session.view.text;
  let stored = roster.entries.get(id)?.text;
  let adopting = false;
  const stops = [
    session.subscribe(() => {
      if (session.view.text === shown) return;
      shown = session.view.text;
      if (adopting) return;
      stored = shown;
      keep(session.view, { id, address: roster.entries.get(id)?.address });
    }),
    roster.subscribe(() => {
      const text = roster.entries.get(id)?.text;
      if (text === undefined || text === stored) return;
      stored = text;
      adopting = true;
      session.replace(text);
      adopting = false;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** The session of a character in the roster, which saves itself. `rules` replace the character's own. */
export function storedSession(entry: Entry, rules?: unknown): Reply<Session> {
  const known = sessions.get(entry.id);
  if (known && JSON.stringify(known.session.rules) === JSON.stringify(rules))
    return { result: known.session };
  const { result, error } = openCharacter(entry.text, rules);
  if (error) return { error };
  known?.stop();
  const session = new Session(result, rules);
  sessions.set(entry.id, { session, stop: follow(entry.id, session) });
  return { result: session };
}
