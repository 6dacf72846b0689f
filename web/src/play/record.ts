import type { Edit, Entry, Reply, Stack } from "../engine/types";
import type { Session } from "../store/session";
import { toast } from "../ui/toast";
import type { Swords } from "./types";

/** What one of the engine's operations says of the character, where that cannot fail. */
export function answerOf<T>({ result, error }: Reply<T>): T {
  if (error) throw new Error(error.message);
  return result;
}

/** Sweden writes its dates as ISO does, and unlike toISOString this is the player's own day. */
const today = () => new Date().toLocaleDateString("sv");

export const withoutBlanks = <T extends object>(object: T) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== "" && value !== undefined)) as T;

/** A whole number as one, and anything else as it was typed, for the engine to read or refuse. */
export const typedNumber = (text: string) => (/^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : text.trim());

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
