import { useState } from "preact/hooks";
import { verdictOf } from "../engine/verdict";
import type { Session } from "../store/session";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { Game } from "./game";
import { Issues, Verdict } from "./issues";
import { hasRail } from "./rail";
import { StepList } from "./step-list";

interface Props {
  game: Game;
  session: Session;
  base: string;
  current: string;
  next?: { id: string; title: string };
}

/** What the rail holds, and the way on, for a window with no room for the rail. */
export function Dock({ next, ...place }: Props) {
  const { game, session, base, current } = place;
  const [drawer, setDrawer] = useState<"steps" | "issues">();
  const close = () => setDrawer(undefined);
  return (
    <>
      <nav class="dock" aria-label="Editor">
        <Button kind="quiet" icon="list" onClick={() => setDrawer("steps")}>
          Steps
        </Button>
        <Button kind="quiet" onClick={() => setDrawer("issues")}>
          {!hasRail.value && <Verdict session={session} />}
        </Button>
        <a
          class="button quiet"
          href={`${base}/sheet`}
          aria-current={current === "sheet" ? "step" : undefined}
        >
          <Icon name="sheet" />
          Sheet
        </a>
        {next && (
          <a class="button primary" href={`${base}/${next.id}`} aria-label={`Next: ${next.title}`}>
            <Icon name="next" />
            {current === "sheet" ? next.title : "Next"}
          </a>
        )}
      </nav>
      {drawer === "steps" && (
        <Dialog title="Steps" onClose={close}>
          <StepList {...place} onLeave={close} />
        </Dialog>
      )}
      {drawer === "issues" && (
        <Dialog title={session.pick(({ form }) => verdictOf(form).text)} onClose={close}>
          <Issues game={game} session={session} base={base} onLeave={close} />
        </Dialog>
      )}
    </>
  );
}
