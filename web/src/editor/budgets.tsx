import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Budget, View } from "../engine/types";
import { afterPaint } from "../lib/after-paint";
import { navigate } from "../lib/router";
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

function Meter({
  name,
  short,
  note,
  budget,
}: {
  name: string;
  short: string;
  note?: string;
  budget: Budget;
}) {
  // The strip has room for only the largest coin.
  const inStrip = short && !budget.left_text;
  const share = budget.total > 0 ? Math.min(1, budget.spent / budget.total) : Number(budget.left <= 0);
  return (
    <div class={`meter ${toneOf(budget)}${inStrip ? " in-strip" : ""}`}>
      <span>
        <span class={note && "wide-only"}>{name}</span> {note && <span class="hint meter-note">{note}</span>}
      </span>
      <span>
        <strong>{standing(budget)}</strong>
        {budget.total >= 0 && ` of ${budget.total_text ?? budget.total}`}
      </span>
      <span class="meter-track">
        <span style={{ transform: `scaleX(${share})` }} />
      </span>
    </div>
  );
}

export function Meters({ step, session }: { step: Step; session: Session }) {
  const budgets = session.pick((view) =>
    budgetsOf(step, view).map((meter) => ({ ...meter, note: meter.note?.(view) })),
  );
  return budgets.length === 0 ? null : (
    <div class="meters">
      {budgets.map(({ id, ...meter }) => (
        <Meter key={id} {...meter} />
      ))}
    </div>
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
  const cells = session.pick((view) =>
    game.steps.flatMap((step) =>
      budgetsOf(step, view).flatMap((cell) => (cell.short ? [{ ...cell, step: step.id }] : [])),
    ),
  );
  return (
    <nav class="budget-strip" aria-label="What is left to spend">
      {cells.map(({ id, short, name, budget, step, field }) => (
        <a
          key={id}
          href={`${base}/${step}`}
          class={toneOf(budget)}
          aria-current={step === current ? "step" : undefined}
          title={`${name}: ${standing(budget)}`}
          onClick={(event) => {
            if (!field) return;
            event.preventDefault();
            navigate(`${base}/${step}`);
            showField(field);
          }}
        >
          <span>{short}</span> <strong>{/^\S+( \S+)?/.exec(amountLeft(budget))?.[0]}</strong>
          <span class="unseen"> left</span>
        </a>
      ))}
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
