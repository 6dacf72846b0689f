// The pieces that the steps are made of.
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Edit } from "../engine/types";
import { useDraft } from "../store/draft";
import { useLock } from "../lib/first-frame";
import { steady } from "../lib/steady";
import { Button } from "../ui/button";
import { Locked } from "../ui/cards";
import { Stepper, TextField } from "../ui/fields";
import { Icon } from "../ui/icon";
import type { StepProps } from "./types";

export const Part = (props: { title: string; hint?: ComponentChildren; children: ComponentChildren }) => (
  <section class="stack part">
    <div>
      <h2>{props.title}</h2>
      {props.hint && <p class="hint">{props.hint}</p>}
    </div>
    {props.children}
  </section>
);

interface EntryProps {
  name: string;
  /** Makes the name a button, which tells more. */
  onExplain?: () => void;
  /** Beside the name: a price. */
  tag?: ComponentChildren;
  /** What it does. */
  note?: ComponentChildren;
  chosen?: boolean;
  /** Why it cannot be had. */
  locked?: string | VNode;
  control?: ComponentChildren;
  field?: string;
  /** Below the rest, at full width. */
  children?: ComponentChildren;
}

/** One row of a list of class "entries". */
export const Entry = ({
  name,
  onExplain,
  tag,
  note,
  chosen,
  locked,
  control,
  field,
  children,
}: EntryProps) => (
  <li class={chosen ? "entry chosen" : "entry"} data-field={field}>
    <div class="entry-text">
      <div class="entry-name">
        {onExplain ? (
          <button
            type="button"
            class="explain"
            aria-haspopup="dialog"
            aria-label={`About ${name}`}
            onClick={onExplain}
          >
            <strong>{name}</strong>
            <Icon name="note" />
          </button>
        ) : (
          <strong>{name}</strong>
        )}{" "}
        {tag && <span class="tag">{tag}</span>}
      </div>
      {note && <div class="entry-note">{note}</div>}
      {typeof locked === "string" ? locked && <Locked reason={locked} /> : locked}
    </div>
    {control}
    {children}
  </li>
);

interface ToggleProps {
  name: string;
  on: boolean;
  isLocked?: () => boolean;
  onClick: () => void;
}

/** Takes or gives up a thing that has no number. A locked one can still be pressed, to be told the way out. */
export const Toggle = ({ name, on, isLocked, onClick }: ToggleProps) => (
  <button
    ref={useLock<HTMLButtonElement>(() => !on && !!isLocked?.())}
    type="button"
    class="button toggle"
    aria-pressed={on}
    aria-label={`${on ? "Taken" : "Take"}: ${name}`}
    onClick={onClick}
  >
    <Icon name={on ? "check" : "plus"} />
    {on ? "Taken" : "Take"}
  </button>
);

/** The reason that not even one of a thing can be had. */
export const lockOf = ({ session }: StepProps, field: string): string | undefined =>
  computed(() => {
    const limits = session.number(field);
    return limits?.max === 0 ? limits.reason : undefined;
  }).value;

/** A number field's value. Unlike `session.number`, it draws nothing again when only the limits move. */
export const valueOf = ({ session }: StepProps, field: string): number =>
  computed(() => session.number(field)?.value ?? 0).value;

/** The same for what is chosen in a choice field. */
export const chosenIn = ({ session }: StepProps, field: string) =>
  steady(() => session.choice(field)?.value).value;

/** A number field: a toggle if it is only ever 0 or 1, and otherwise a stepper. */
export function Amount(props: StepProps & { field: string; name: string; single: boolean }) {
  const { session, field, name, single } = props;
  const value = valueOf(props, field);
  if (!single || value > 1) return <Stepper session={session} field={field} label={name} />;
  const isLocked = () => !session.number(field)?.max;
  return (
    <Toggle name={name} on={value > 0} isLocked={isLocked} onClick={() => session.set(field, 1 - value)} />
  );
}

export const allowsOwnItems = ({ session }: StepProps) =>
  session.pick(({ form }) => form.rules.options.own_items !== "forbidden");

export const NameField = ({ session }: StepProps) => (
  <TextField
    session={session}
    field="name"
    label="Name"
    value={session.pick(({ character }) => character.name)}
  />
);

export const RemoveButton = ({ session, name, edit }: StepProps & { name: string; edit: Edit }) => (
  <Button kind="quiet" icon="trash" label={`Remove ${name}`} onClick={() => session.edit([edit])} />
);

/** Asks for a few words, and hands them to `onAdd`, which says whether they were taken. */
export function AddByName(props: {
  label: string;
  onAdd: (text: string) => boolean;
  children?: ComponentChildren;
}) {
  const [text = "", setText] = useDraft<string>(props.label);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (text.trim() && props.onAdd(text.trim())) setText(undefined);
  };
  return (
    <form class="row bottom" onSubmit={submit}>
      {props.children}
      <label class="field grow">
        <span>{props.label}</span>
        <input
          required
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value || undefined)}
        />
      </label>
      <Button submit icon="plus" label={`Add: ${props.label}`}>
        Add
      </Button>
    </form>
  );
}

/** Numbers with their names, side by side. */
export const Figures = ({ figures }: { figures: [string, string | number | undefined][] }) => (
  <dl class="figures">
    {figures.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value ?? "–"}</dd>
      </div>
    ))}
  </dl>
);
