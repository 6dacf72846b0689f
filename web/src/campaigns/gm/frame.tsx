import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { closeDialog, showDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { PageFrame } from "../../ui/page";
import { useWarning } from "../../ui/toast";
import type { Party } from "../api";
import { useAttempt } from "../attempt";
import type { Live } from "../live";

/** What each of the game master's pages is given. */
export interface Gm {
  live: Live<Party>;
  party: Party;
  /** The party's address. */
  base: string;
}

export function GmFrame({
  live,
  title,
  children,
}: {
  live: Live<Party>;
  title: string;
  children: ComponentChildren;
}) {
  const { problem } = live;
  useWarning(
    problem && !problem.isFinal ? `This is the table as it was last seen. ${problem.message}` : undefined,
  );
  return <PageFrame title={title}>{children}</PageFrame>;
}

export const BackToParty = ({ party, base }: Gm) => (
  <a class="button quiet table-back screen-only" href={base}>
    <Icon name="back" />
    {party.table.name}
  </a>
);

interface Question {
  title: string;
  consequence: ComponentChildren;
  verb: string;
  action: () => Promise<unknown>;
}

function Confirmation({ consequence, verb, action }: Question) {
  const { busy, run, failure } = useAttempt();
  return (
    <>
      {typeof consequence === "string" ? <p>{consequence}</p> : consequence}
      {failure}
      <div class="row">
        <Button kind="primary" disabled={busy} onClick={() => run(() => action().then(closeDialog))}>
          {verb}
        </Button>
        <Button kind="quiet" onClick={closeDialog}>
          Cancel
        </Button>
      </div>
    </>
  );
}

/** For what the server cannot undo. */
export const confirm = (question: Question) => showDialog(question.title, <Confirmation {...question} />);
