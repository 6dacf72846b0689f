import type { ArenaAttribute } from "../../engine/types";
import { Button } from "../../ui/button";
import { Stepper } from "../../ui/fields";
import type { StepProps } from "../types";

const Star = () => (
  <svg class="star" viewBox="0 0 10 10" aria-hidden="true">
    <path d="M5 0l1.4 3.6L10 5 6.4 6.4 5 10 3.6 6.4 0 5l3.6-1.4z" />
  </svg>
);

function Row({ session, attribute }: StepProps & { attribute: ArenaAttribute }) {
  const { id, name, base, rolled, bonus, value, effect, suits_class } = attribute;
  return (
    <li>
      <span class="rolled-name">
        {name}
        {suits_class && (
          <>
            <Star />
            <span class="unseen">, suits your class</span>
          </>
        )}{" "}
        <strong>{value}</strong>
      </span>
      <span class="rolled-bar" role="img" aria-label={`${base} from race, ${rolled - base} from the dice`}>
        <span class="from-race" style={{ width: `${base}%` }} />
        <span class="from-dice" style={{ width: `${rolled - base}%` }} />
        <span class="from-bonus" style={{ width: `${Math.max(bonus, 0)}%` }} />
      </span>
      <span class="hint">{effect}</span>
      <Stepper session={session} field={`bonus.${id}`} label={`${name} bonus`} />
    </li>
  );
}

export function Attributes({ session, attributes }: StepProps & { attributes: ArenaAttribute[] }) {
  const { character, form } = session.view;
  const spend = () => session.replace(session.ask("arena_spend").result?.text ?? session.view.text);
  return (
    <section class="stack tight roll-attributes" aria-label="Attributes">
      <p class="row hint legend" aria-hidden="true">
        <span>
          <i class="from-race" /> Race
        </span>
        <span>
          <i class="from-dice" /> Dice
        </span>
        <span>
          <i class="from-bonus" /> Bonus
        </span>
        <span>
          <Star /> Suits your class
        </span>
      </p>
      <ul class="rolled">
        {attributes.map((attribute) => (
          <Row key={attribute.id} session={session} attribute={attribute} />
        ))}
      </ul>
      <div class="row" data-field="bonus">
        <Button icon="quill" disabled={form.budgets.bonus?.left === 0} onClick={spend}>
          Spend for me
        </Button>
        <Button
          kind="quiet"
          icon="undo"
          disabled={Object.keys(character.bonus).length === 0}
          onClick={() => session.set("bonus", {})}
        >
          Take all back
        </Button>
      </div>
    </section>
  );
}
