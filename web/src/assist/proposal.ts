import type { Session } from "../store/session";
import type { Difference } from "../ui/differences";
import { toast } from "../ui/toast";

/** A whole character that the engine offers in place of the present one. */
export interface Proposal {
  text: string;
  /** The changed choices, in sentences. */
  changes: string[];
  differences: Difference[];
  /** What a repair gives up. */
  points: number;
  /** What was guessed, and what is left for the player to answer. */
  notes: string[];
}

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** Takes a proposal that was made for `base`, as one step of undo. */
export function accept(session: Session, base: string, { text }: Proposal, done: string): void {
  if (text !== base && session.propose(base, text)) toast(`${done} Undo takes it back.`);
}
