// What the operations of a GM's table take.
import type { FileArgument } from "./shapes";

export interface AtTable {
  table: { game: string; rules: object; defaults?: object };
  character: FileArgument;
  /** Rules that the table does not have yet, to see what they would do. */
  rules?: object;
  /** For a new character: the `state` that was dealt to its seat. */
  dealt?: number;
  /** As the server lists them. The answer has the ids of those that came or went, and that have no room. */
  awards?: { id: string; entry: object; withdrawn: boolean; arrived: boolean }[];
  /** A version that shows where in the history an award belongs. */
  earlier?: object;
}
