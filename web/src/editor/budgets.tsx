import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Budget, View } from "../engine/types";
import { afterPaint } from "../lib/after-paint";
import { setAttribute, setText, useFirstFrame } from "../lib/first-frame";
import { navigate } from "../lib/router";
import { steady } from "../lib/steady";
import { figure } from "../lib/words";
import type { Session } from "../store/session";
import { showField } from "../ui/sought";
import type { Game, Step } from "./game";

/** A budget can start below 0, as the score of boons does. With nothing bought, that is no mistake. */
const isOwed = ({ left, spent }: Budget) => left < 0 && spent === 0;

export const toneOf = (budget: Budget) =>
  budget.left > 0 || isOwed(budget) ? "open" : budget.left < 0 ? "over" : "spent";

export const amountLeft = (budget: Budget) => budget.left_text?.replace("-", "−") ?? figure(budget.left);

/** "3 left", "2 over" or "5 to earn". */
export const standing = (budget: Budget) =>
  `${amountLeft(budget).replace("−", "")} ${isOwed(budget) ? "to earn" : budget.left < 0 ? "over" : "left"}`;

/** A step's budgets, with their present figures. */
const budgetsOf = (step: Step, view: View) =>
  [...(step.budgets ?? []), ...(step.addedBudgets?.(view) ?? [])].flatMap((named) => {
    const budget = view.form.budgets[named.id];
    return budget ? [{ ...named, budget }] : [];
  });

/** The budgets of some steps, without their figures, so that what lists them is seldom drawn again. */
const budgetsIn = (session: Session, steps: Step[]) =>
  session.pick((view) =>
    steps.flatMap((step) =>
      budgetsOf(step, view).map(({ budget, note, ...named }) => ({
        ...named,
        step: step.id,
        note: note?.(view),
        isMoney: !!budget.left_text,
      })),
    ),
  );

type Listed = ReturnType<typeof budgetsIn>[number] & { session: Session };

/** Gives a ref to an element that shows a budget. `write` is called when that changes. */
function useBudget<T extends Element>({ session, id }: Listed, write: (element: T, budget: Budget) => void) {
  const budget = steady(() => session.view.form.budgets[id]);
  return useFirstFrame<T>((element) => budget.value && write(element, budget.value));
}

const part = (whole: Element, selector: string) => whole.querySelector(selector) as HTMLElement;

function Meter(props: Listed) {
  const { name, short, note, isMoney } = props;
  // The strip has room for only the largest coin.
  const inStrip = short && !isMoney;
  const meter = useBudget<HTMLDivElement>(props, (element, budget) => {
    const share = budget.total > 0 ? Math.min(1, budget.spent / budget.total) : Number(budget.left <= 0);
    setAttribute(element, "class", `meter ${toneOf(budget)}${inStrip ? " in-strip" : ""}`);
    setText(part(element, "strong"), standing(budget));
    setText(
      part(element, "strong + span"),
      budget.total < 0 ? "" : ` of ${budget.total_text ?? budget.total}`,
    );
    part(element, ".meter-track span").style.transform = `scaleX(${share})`;
  });
  return (
    <div ref={meter}>
      <span>
        <span class={note && "wide-only"}>{name}</span> {note && <span class="hint meter-note">{note}</span>}
      </span>
      <span>
        <strong />
        <span />
      </span>
      <span class="meter-track">
        <span />
      </span>
    </div>
  );
}

export function Meters({ step, session }: { step: Step; session: Session }) {
  const budgets = budgetsIn(session, [step]);
  return budgets.length === 0 ? null : (
    <div class="meters">
      {budgets.map((budget) => (
        <Meter key={budget.id} session={session} {...budget} />
      ))}
    </div>
  );
}

function StripCell({ base, current, ...props }: Listed & { base: string; current: string }) {
  const { name, short, step, field } = props;
  const cell = useBudget<HTMLAnchorElement>(props, (element, budget) => {
    setAttribute(element, "class", toneOf(budget));
    setAttribute(element, "title", `${name}: ${standing(budget)}`);
    setText(part(element, "strong"), /^\S+( \S+)?/.exec(amountLeft(budget))?.[0] ?? "");
  });
  return (
    <a
      ref={cell}
      href={`${base}/${step}`}
      aria-current={step === current ? "step" : undefined}
      onClick={(event) => {
        if (!field) return;
        event.preventDefault();
        navigate(`${base}/${step}`);
        showField(field);
      }}
    >
      <span>{short}</span> <strong />
      <span class="unseen"> left</span>
    </a>
  );
}

/** Every budget at a glance, where there is no room for the list of steps. */
export function BudgetStrip({
  game,
  session,
  base,
  current,
}: {
  game: Game;
  session: Session;
  base: string;
  current: string;
}) {
  return (
    <nav class="budget-strip" aria-label="What is left to spend">
      {budgetsIn(session, game.steps).map(
        (budget) =>
          budget.short && (
            <StripCell key={budget.id} session={session} base={base} current={current} {...budget} />
          ),
      )}
    </nav>
  );
}

/** Tells a screen reader of each budget that changes. Nothing of it is seen, so it need not hold up the paint. */
export function BudgetAnnouncer({ game, session }: { game: Game; session: Session }) {
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const linesNow = () =>
      game.steps
        .flatMap((step) => budgetsOf(step, session.view))
        .map(({ name, budget }) => `${name}: ${standing(budget)}.`);
    let said = linesNow();
    const announce = () => {
      const lines = linesNow();
      const changed = lines.filter((line) => !said.includes(line));
      said = lines;
      if (changed.length > 0 && status.current) status.current.textContent = changed.join(" ");
    };
    return computed(() => session.view).subscribe(() => afterPaint(announce));
  }, [game, session]);
  return <p ref={status} class="unseen" role="status" aria-label="Budget changes" />;
}
