import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameOf, screensOf } from "../extensions";
import { characterActions } from "../roster/actions";
import { SafetyNotice } from "../roster/safety-notice";
import type { Session } from "../store/session";
import { Button } from "../ui/button";
import { Clashes } from "../ui/clashes";
import { Icon } from "../ui/icon";
import { DeadEnd, useArrival } from "../ui/page";
import { StorageNotice } from "../ui/storage-notice";
import { clearToasts } from "../ui/toast";
import { BudgetAnnouncer, BudgetStrip, Meters } from "./budgets";
import { Dock } from "./dock";
import type { Game, Step } from "./game";
import { Issues, Verdict } from "./issues";
import { hasRail } from "./rail";
import { RefusalNote } from "./refusal";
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
  const { session, step = "" } = props;
  // A message about one edit is out of date after the next.
  useLayoutEffect(() => computed(() => session.view.text).subscribe(clearToasts), [session]);
  const bar = (
    <>
      <Clashes editing={session.editing} />
      {props.bar}
    </>
  );
  const screen = screensOf(session).find(({ id }) => step === id || step.startsWith(`${id}-`));
  if (screen) return <screen.Screen {...props} bar={bar} step={step} />;
  const game = gameOf(session.pick(({ form }) => form.game))?.code.value;
  if (game) return <Frame {...props} bar={bar} game={game} />;
  return (
    <DeadEnd title="This game has no editor here">
      <p>The character is kept, and the muster command can edit its file.</p>
    </DeadEnd>
  );
}

const sheet = { id: "sheet", title: "Character sheet" };

function Frame({ game, session, base, step: wanted, bar }: Props & { game: Game }) {
  const step = wanted === "sheet" ? undefined : (game.steps.find(({ id }) => id === wanted) ?? game.steps[0]);
  const current = step?.id ?? "sheet";
  const next = step ? (game.steps[game.steps.indexOf(step) + 1] ?? sheet) : screensOf(session)[0];
  useArrival(`${base}/${current}`);
  useStepKeys(game, base, current);

  const place = { game, session, base, current };
  return (
    <div class={step ? "editor" : "editor whole-sheet"}>
      <div class="editor-top">
        <Toolbar session={session} place={step?.title ?? "Sheet"} />
        {!hasRail.value && <BudgetStrip {...place} />}
      </div>
      {hasRail.value && (
        <div class="rail">
          <nav aria-label="Steps">
            <StepList {...place} />
          </nav>
          <section class="stack tight" aria-label="Errors and notes">
            <Verdict session={session} />
            <Issues game={game} session={session} base={base} />
          </section>
        </div>
      )}
      <main class="stack loose step-page">
        <StorageNotice />
        {bar}
        {step ? (
          <StepPage key={current} game={game} step={step} session={session} base={base} />
        ) : (
          <SheetPage session={session} base={base} />
        )}
        <RefusalNote session={session} step={current} />
        <BudgetAnnouncer game={game} session={session} />
      </main>
      {step && (
        <aside class="sheet-pane" aria-label="Character sheet" tabIndex={0}>
          <Sheet session={session} />
        </aside>
      )}
      <Dock {...place} next={next} />
    </div>
  );
}

function StepPage({ game, step, session, base }: { game: Game; step: Step; session: Session; base: string }) {
  const index = game.steps.indexOf(step);
  const [before, after] = [game.steps[index - 1], game.steps[index + 1] ?? sheet];
  const [explained, setExplained] = useState(false);
  return (
    <>
      <div class="chapter step-head">
        <p class="eyebrow wide-only">
          Step {numeral(index)} of {numeral(game.steps.length - 1)}
        </p>
        <h1>{step.title}</h1>
        {step.intro && (
          <>
            <button
              type="button"
              class="button quiet square narrow-only"
              aria-label="About this step"
              aria-expanded={explained}
              onClick={() => setExplained(!explained)}
            >
              <Icon name="note" />
            </button>
            <p class={explained ? "intro" : "intro wide-only"}>{step.intro}</p>
          </>
        )}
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
        <a class="button primary" href={`${base}/${after.id}`} aria-keyshortcuts="Alt+PageDown">
          Next: {after.title}
          <Icon name="next" />
        </a>
      </nav>
    </>
  );
}

const SheetPage = ({ session, base }: { session: Session; base: string }) => (
  <>
    <div class="chapter stack tight">
      <h1>Character sheet</h1>
      <div class="sheet-actions">
        <Button kind="primary" icon="print" onClick={() => print()}>
          Print
        </Button>
        {screensOf(session).map(({ id, title }) => (
          <a key={id} class="button primary wide-only" href={`${base}/${id}`}>
            <Icon name="dice" />
            {title}
          </a>
        ))}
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
