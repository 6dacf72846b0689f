import { ask } from "../engine/engine";
import type { ArenaTables, Reply } from "../engine/types";

/** For a request with no input of the user's in it, which only a fault in Muster can make fail. */
export function sure<T>({ result, error }: Reply<T>): T {
  if (error) throw new Error(error.message);
  return result;
}

let known: ArenaTables | undefined;

/** No house rule changes Arena's tables, so one copy serves every character. */
export const tables = () => (known ??= sure(ask("tables", { game: "arena" })));

export const nameIn = (table: Record<string, { name: string }>, id: string | null) => table[id ?? ""]?.name;

export const freshState = () =>
  sure(ask("arena_state", { seed: crypto.getRandomValues(new Uint32Array(2)).join() })).state;
