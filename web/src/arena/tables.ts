import { ask } from "../engine/engine";
import type { Tables } from "./types";

/** For a request with no input of the user's in it, which only a fault in Muster can make fail. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as with `ask`, the caller names the shape
export function answerTo<T>(op: string, args: object): T {
  const { result, error } = ask<T>(op, args);
  if (error) throw new Error(error.message);
  return result;
}

let known: Tables | undefined;

/** No house rule changes Arena's tables, so one copy serves every character. */
export const tables = () => (known ??= answerTo<Tables>("tables", { game: "arena" }));

export const nameIn = (table: Record<string, { name: string }>, id: string | null) => table[id ?? ""]?.name;

export const freshState = () =>
  answerTo<{ state: number }>("arena_state", { seed: crypto.getRandomValues(new Uint32Array(2)).join() })
    .state;
