import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { closeDialog, showDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Notice } from "../../ui/notice";
import { PageFrame } from "../../ui/page";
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

export const GmFrame = ({
  live,
  title,
  children,
}: {
  live: Live<Party>;
  title: string;
  children: ComponentChildren;
}) => (
  <PageFrame title={title}>
    {live.problem && !live.problem.isFinal && (
      <div role="alert" class="screen-only">
        <Notice tone="warning">
          <p>{live.problem.message} This is the table as it was last seen.</p>
        </Notice>
      </div>
    )}
    {children}
  </PageFrame>
);

export const BackToParty = ({ party, base }: Gm) => (
  <a class="button quiet table-back screen-only" href={base}>
    <Icon name="back" />
    {party.table.name}
  </a>
);

interface Question {
  title: string;
  consequence: string;
  verb: string;
  action: () => Promise<unknown>;
}

function Confirmation({ consequence, verb, action }: Question) {
  const { busy, run, failure } = useAttempt();
  return (
    <>
      <p>{consequence}</p>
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
