import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { verdictOf } from "../engine/verdict";
import { gameOf, slot } from "../extensions";
import { capitalised } from "../lib/words";
import { characterActions } from "../roster/actions";
import { SafetyNotice } from "../roster/safety-notice";
import type { Session } from "../store/session";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { DeadEnd, useArrival } from "../ui/page";
import { StorageNotice } from "../ui/storage-notice";
import { Toast } from "../ui/toast";
import { BudgetAnnouncer, BudgetStrip, Meters } from "./budgets";
import type { Game, Step } from "./game";
import { Issues, Verdict } from "./issues";
import { Sheet } from "./sheet";
import { useStepKeys } from "./step-keys";
import { numeral, StepList } from "./step-list";
import { Toolbar } from "./toolbar";

interface Props {
  session: Session;
  /** The editor's address. A step's is `${base}/${step}`. */
  base: string;
  /** The part of the address after `base`. */
  step?: string;
  /** Shown above every step: a GM's table puts its hand-in bar here. */
  bar?: ComponentChildren;
}

/** The frame around a game's steps: toolbar, budgets, errors and the sheet. */
export function Editor(props: Props) {
  const game = gameOf(props.session.pick(({ form }) => form.game))?.code.value;
  if (game) return <Frame {...props} game={game} />;
  return (
    <DeadEnd title="This game has no editor here">
      <p>The character is kept, and the muster command can edit its file.</p>
    </DeadEnd>
  );
}

function Frame({ game, session, base, step: wanted, bar }: Props & { game: Game }) {
  const step = wanted === "sheet" ? undefined : (game.steps.find(({ id }) => id === wanted) ?? game.steps[0]);
  const current = step?.id ?? "sheet";
  const [drawer, setDrawer] = useState<"steps" | "issues">();
  const close = () => setDrawer(undefined);
  useArrival(`${base}/${current}`);
  useStepKeys(game, base, current);

  const place = { game, session, base, current };
  return (
    <div class={step ? "editor" : "editor whole-sheet"}>
      <div class="editor-top">
        <Toolbar session={session} place={step?.title ?? "Sheet"} />
        <BudgetStrip {...place} />
      </div>
      <div class="rail">
        <nav aria-label="Steps">
          <StepList {...place} />
        </nav>
        <section class="stack tight" aria-label="Errors and notes">
          <Verdict session={session} />
          <Issues game={game} session={session} base={base} />
        </section>
      </div>
      <main class="stack loose">
        <StorageNotice />
        {bar}
        {step ? (
          <StepPage key={current} game={game} step={step} session={session} base={base} />
        ) : (
          <SheetPage session={session} />
        )}
        <RefusalToast session={session} />
        <BudgetAnnouncer game={game} session={session} />
      </main>
      {step && (
        <aside class="sheet-pane" aria-label="Character sheet" tabIndex={0}>
          <Sheet session={session} />
        </aside>
      )}
      <nav class="dock" aria-label="Editor">
        <Button kind="quiet" icon="list" onClick={() => setDrawer("steps")}>
          Steps
        </Button>
        <Button kind="quiet" onClick={() => setDrawer("issues")}>
          <Verdict session={session} />
        </Button>
        <a class="button quiet" href={`${base}/sheet`} aria-current={step ? undefined : "step"}>
          <Icon name="sheet" />
          Sheet
        </a>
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
    </div>
  );
}

function StepPage({ game, step, session, base }: { game: Game; step: Step; session: Session; base: string }) {
  const index = game.steps.indexOf(step);
  const [before, after] = [game.steps[index - 1], game.steps[index + 1]];
  return (
    <>
      <div class="chapter">
        <p class="eyebrow">
          Step {numeral(index)} of {numeral(game.steps.length - 1)}
        </p>
        <h1>{step.title}</h1>
        {step.intro && <p class="intro">{step.intro}</p>}
      </div>
      <Meters step={step} session={session} />
      <step.Page session={session} />
      <nav class="turn" aria-label="Back and next">
        {before && (
          <a class="button quiet" href={`${base}/${before.id}`} aria-keyshortcuts="Alt+PageUp">
            <Icon name="back" />
            Back
          </a>
        )}
        <span class="hint keys">Alt+Page Up and Down turn the steps</span>
        <a class="button primary" href={`${base}/${after?.id ?? "sheet"}`} aria-keyshortcuts="Alt+PageDown">
          Next: {after?.title ?? "Character sheet"}
          <Icon name="next" />
        </a>
      </nav>
    </>
  );
}

const SheetPage = ({ session }: { session: Session }) => (
  <>
    <div class="chapter stack tight">
      <h1>Character sheet</h1>
      <div class="sheet-actions">
        <Button kind="primary" icon="print" onClick={() => print()}>
          Print
        </Button>
        {characterActions(session.view).map(({ label, icon, run }) => (
          <Button key={label} icon={icon} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
    </div>
    <Sheet session={session} />
    <SafetyNotice />
  </>
);

function RefusalToast({ session }: { session: Session }) {
  const { refusal } = session;
  // The control that was pressed already says which field it is.
  const reason = refusal?.failure.problems.map(({ message }) => capitalised(message)).join(" ");
  return (
    <div class="toasts" role="alert">
      {refusal && (
        <Toast onClose={() => session.dismissRefusal()}>
          <p>{reason || refusal.failure.message}</p>
          {slot("refusalTools").map((Tool, index) => (
            <Tool key={index} session={session} refusal={refusal} />
          ))}
        </Toast>
      )}
    </div>
  );
}
