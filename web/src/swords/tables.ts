// What there is to choose from. Only a row's `shown` is used: the rest is as a house-rules file typed it.
import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import type { Shown, Swords } from "../engine/types";
import { steady } from "../lib/steady";
import type { Session } from "../store/session";

export type { Item, Perk } from "../engine/types";

export type Row<Figures = object> = Figures & { id: string; name: string };

type Table<Name extends keyof Shown> = Row<Shown[Name]>[];

function follow(session: Session<Swords>, table: keyof Shown): ReadonlySignal<unknown> {
  const rules = steady(() => session.rules ?? session.view.character.rules ?? {});
  return computed(() => {
    // The engine has the rules already. Reading them here asks for the table again when they change.
    const [, { result, error }] = [
      rules.value,
      untracked(() => session.ask("tables", { game: "swords", table })),
    ];
    if (error) throw new Error(error.message);
    return Object.entries(result[table] ?? {}).map(([id, row]) => ({ ...row, ...row.shown, id }));
  });
}

const followed = new WeakMap<object, Partial<Record<keyof Shown, ReadonlySignal<unknown>>>>();

/** One table under the character's rules, as a list. It stays the same list until the rules change. */
export function tableOf<Name extends keyof Shown>(session: Session<Swords>, name: Name): Table<Name> {
  const tables = followed.get(session) ?? {};
  followed.set(session, tables);
  return (tables[name] ??= follow(session, name)).value as Table<Name>;
}

export const rowOf = <Figures>(table: Row<Figures>[], id: unknown) => table.find((row) => row.id === id);
