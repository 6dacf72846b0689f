// Ties sessions to the roster: every change is saved, and another tab's changes come in.
import { effect, untracked } from "@preact/signals";
import { openCharacter } from "../engine/engine";
import type { Reply, View } from "../engine/types";
import { verdictOf } from "../engine/verdict";
import { gameOf } from "../extensions";
import { afterPaint } from "../lib/after-paint";
import { type Entry, newId, type Particulars, roster } from "./roster";
import { Session } from "./session";

export const addressOf = (entry: Entry) =>
  entry.address?.startsWith("#/") ? entry.address : `#/character/${entry.id}`;

export function entryOf(view: View, id: string, address?: string): Entry {
  const { game, name, errors } = view.form;
  const summary = gameOf(game)?.code.value?.summary(view) ?? "";
  const updated = Date.now();
  return {
    format: 1,
    id,
    text: view.text,
    game,
    name,
    summary,
    errors: errors.length,
    verdict: verdictOf(view.form),
    updated,
    address,
  };
}

interface Keeping extends Particulars {
  id?: string;
  address?: string;
}

/** Adds a character to the roster, or with an `id` saves it there. */
export function keep(view: View, { id = newId(), address, ...particulars }: Keeping = {}): Entry {
  const known = untracked(() => roster.entries.get(id)) ?? { created: Date.now() };
  const entry = { ...known, ...particulars, ...entryOf(view, id, address) };
  void roster.put(entry);
  return entry;
}

/** Kept after their editors close, so that undo is still there on coming back. */
const sessions = new Map<string, { session: Session; stop: () => void }>();

function follow(id: string, session: Session): () => void {
  let saved = session.view.text;
  let stored = roster.entries.get(id)?.text;
  let planned = roster.entries.get(id)?.planning === true;
  const isPlanning = () => "plan" in session.mode;
  const isSaved = () => [session.view.text === saved, isPlanning() === planned].every(Boolean);
  const save = () => {
    if (isSaved()) return;
    saved = stored = session.view.text;
    planned = isPlanning();
    keep(session.view, { id, address: roster.entries.get(id)?.address, planning: planned });
  };
  if (planned) session.setMode({ plan: true });
  const stops = [
    effect(() => {
      if (!isSaved()) afterPaint(save);
    }),
    effect(() => {
      const text = roster.entries.get(id)?.text;
      if (text === undefined || text === stored) return;
      stored = text;
      session.replace(text);
      saved = untracked(() => session.view.text);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** The session of a character in the roster, which saves itself. `rules` replace the character's own. */
export const storedSession = (entry: Entry, rules?: unknown) => untracked(() => sessionOf(entry, rules));

function sessionOf(entry: Entry, rules: unknown): Reply<Session> {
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
