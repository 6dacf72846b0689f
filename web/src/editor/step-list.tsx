import { mistakesOf } from "../engine/verdict";
import { screensOf } from "../extensions";
import { setAttribute, setText, useFirstFrame } from "../lib/first-frame";
import type { Session } from "../store/session";
import { Icon } from "../ui/icon";
import { standing, toneOf } from "./budgets";
import { type Game, type Step, stepOf } from "./game";

const numerals = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
export const numeral = (index: number) => numerals[index] ?? String(index + 1);

interface Props {
  game: Game;
  session: Session;
  base: string;
  current: string;
  onLeave?: () => void;
}

const linkTo = (id: string, { base, current, onLeave }: Props) => ({
  href: `${base}/${id}`,
  "aria-current": id === current ? ("step" as const) : undefined,
  onClick: onLeave,
});

function StepLink({ step, ...props }: Props & { step: Step }) {
  const { game, session } = props;
  const broken = session.pick(({ form }) => mistakesOf(form).some((issue) => stepOf(game, issue) === step));
  const state = useFirstFrame<HTMLSpanElement>((element) => {
    const summary = step.summary?.(session.view);
    const budget = summary ? undefined : session.view.form.budgets[step.budgets?.at(-1)?.id ?? ""];
    setAttribute(element, "class", `step-state ${budget ? toneOf(budget) : ""}`);
    setText(element, budget ? standing(budget) : (summary ?? ""));
  });
  return (
    <a {...linkTo(step.id, props)}>
      <span class={broken ? "step-mark over" : "step-mark"} aria-hidden="true">
        {broken ? <Icon name="error" /> : numeral(game.steps.indexOf(step))}
      </span>
      <span class="step-title">{step.title}</span> <span ref={state} />
      {broken && <span class="unseen">, has an error</span>}
    </a>
  );
}

export const StepList = (props: Props) => (
  <ol class="steps">
    {props.game.steps.map((step) => (
      <li key={step.id}>
        <StepLink {...props} step={step} />
      </li>
    ))}
    <li>
      <a {...linkTo("sheet", props)}>
        <span class="step-mark">
          <Icon name="sheet" />
        </span>
        <span class="step-title">Character sheet</span>
      </a>
    </li>
    {screensOf(props.session).map(({ id, title }) => (
      <li key={id}>
        <a {...linkTo(id, props)}>
          <span class="step-mark">
            <Icon name="dice" />
          </span>
          <span class="step-title">{title}</span>
        </a>
      </li>
    ))}
  </ol>
);
