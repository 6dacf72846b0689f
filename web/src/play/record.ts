import type { Edit } from "../engine/types";
import type { Session } from "../store/session";
import { toast } from "../ui/toast";
import type { Entry, Journal, Played } from "./types";

/** What one of the engine's operations says of the character. The component that asks follows every edit. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the caller knows the shape
export function answerOf<T>(session: Session<Played>, op: string, args?: object): T {
  const { result, error } = session.ask<T>(op, args);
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
export function announce(session: Session<Played>): void {
  const [last] = answerOf<Journal>(session, "play_journal", { count: 1 }).entries;
  if (last) toast(last.cost ? `${last.text}: ${last.cost.replaceAll("-", "−")}` : last.text);
}

/** Uses one up. A run of them is one entry, so that a fight's arrows do not flood the journal. */
export function spendOne(session: Session<Played>, key: string): void {
  const history = session.view.character.history ?? [];
  const last = history.at(-1);
  const continues =
    last?.do === "lose" && last.item === key && last.date === today() && !last.note && !last.received;
  if (continues) session.set(`history[${history.length - 1}].count`, Number(last.count ?? 1) + 1);
  else session.edit([entryEdit({ do: "lose", item: key, count: 1 })]);
}
