import type { Session } from "../store/session";
import type { Proposal } from "../engine/types";
import { toast } from "../ui/toast";

/** A whole character that the engine offers in place of the present one. */
export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** Takes a proposal that was made for `base`, as one step of undo. */
export function accept(session: Session, base: string, { text }: Proposal, done: string): void {
  if (text !== base && session.propose(base, text)) toast(`${done} Undo takes it back.`);
}
