import type { View } from "../engine/types";
import { Icon } from "../ui/icon";
import { budgetsOf, standing, toneOf } from "./budgets";
import { type Game, stepOf } from "./game";

const numerals = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
export const numeral = (index: number) => numerals[index] ?? String(index + 1);

interface Props {
  game: Game;
  view: View;
  base: string;
  current: string;
  onLeave?: () => void;
}

export function StepList({ game, view, base, current, onLeave }: Props) {
  const broken = new Set(view.form.errors.map((issue) => stepOf(game, issue)));
  const link = (id: string) => ({
    href: `${base}/${id}`,
    "aria-current": id === current ? ("step" as const) : undefined,
    onClick: onLeave,
  });
  return (
    <ol class="steps">
      {game.steps.map((step, index) => {
        const summary = step.summary?.(view);
        const budget = summary ? undefined : budgetsOf(step, view.form).at(-1)?.budget;
        return (
          <li key={step.id}>
            <a {...link(step.id)}>
              <span class={broken.has(step) ? "step-mark over" : "step-mark"} aria-hidden="true">
                {broken.has(step) ? <Icon name="error" /> : numeral(index)}
              </span>
              <span class="step-title">{step.title}</span>{" "}
              <span class={`step-state ${budget ? toneOf(budget) : ""}`}>
                {budget ? standing(budget) : summary}
              </span>
              {broken.has(step) && <span class="unseen">, has an error</span>}
            </a>
          </li>
        );
      })}
      <li>
        <a {...link("sheet")}>
          <span class="step-mark">
            <Icon name="sheet" />
          </span>
          <span class="step-title">Character sheet</span>
        </a>
      </li>
    </ol>
  );
}
