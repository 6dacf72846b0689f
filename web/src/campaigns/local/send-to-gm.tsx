import { useMemo } from "preact/hooks";
import { steady } from "../../lib/steady";
import { share } from "../../roster/actions";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";

/** In the editor of a character that was built from an invitation. */
export function SendToGm({ session }: { session: Session }) {
  const campaign = useMemo(() => steady(() => session.editing?.about.invitedTo), [session]).value;
  if (typeof campaign !== "string") return null;
  const to = `Send it to the game master of ${campaign} now, and again after each evening.`;
  return (
    <Button icon="link" onClick={() => void share(session.view, to)}>
      Send to the game master
    </Button>
  );
}
