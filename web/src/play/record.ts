import type { Edit, Entry, Reply, Stack } from "../engine/types";
import { today } from "../lib/words";
import type { Session } from "../store/session";
import { toast } from "../ui/toast";
import type { Swords } from "./types";

/** What one of the engine's operations says of the character, where that cannot fail. */
export function answerOf<T>({ result, error }: Reply<T>): T {
  if (error) throw new Error(error.message);
  return result;
}

export const withoutBlanks = <T extends object>(object: T) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== "" && value !== undefined)) as T;

export const entryEdit = (entry: Entry): Edit => ({
  field: "history",
  action: "append",
  value: withoutBlanks({ ...entry, date: today() }),
});

/** Says what the journal's last entry did. */
export function announce(session: Session<Swords>): void {
  const [last] = answerOf(session.ask("play_journal", { count: 1 })).entries;
  if (last) toast(last.cost ? `${last.text}: ${last.cost.replaceAll("-", "−")}` : last.text);
}

export const spendOne = (session: Session<Swords>, { key }: Stack) =>
  session.edit([entryEdit({ do: "lose", stack: key, count: 1 })]);

/** Without a count, all of it. */
export const moveEdit = ({ key }: Stack, place: string, count?: unknown): Edit => ({
  field: `condition.carry.${key}`,
  value: { place, count, date: today() },
});
