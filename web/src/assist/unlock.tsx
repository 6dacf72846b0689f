import { useMemo } from "preact/hooks";
import type { Refusal, Session } from "../store/session";
import { Button } from "../ui/button";

const inSentence = (change: string) => change.charAt(0).toLowerCase() + change.slice(1);

/** Beside a refusal: the smallest change that would allow the choice. Pressing it makes both. */
export function UnlockOffers({ session, refusal }: { session: Session; refusal: Refusal }) {
  const base = useMemo(() => session.view.text, [session, refusal]);
  const ways = useMemo(() => {
    const { edits, failure } = refusal;
    const setsPlannedPcp = "plan" in session.mode && edits.some(({ field }) => field.startsWith("pcp."));
    return failure.kind === "refused" && !setsPlannedPcp
      ? (session.ask("unlock", { edits }).result ?? [])
      : [];
  }, [session, refusal]);
  return (
    <>
      {ways.map(({ text, changes }) => (
        <span key={text} class="unlock">
          <Button onClick={() => session.propose(base, text)}>
            Unlock: {changes.map(inSentence).join("; ")}
          </Button>
        </span>
      ))}
    </>
  );
}
