// Controls that are bound to a field of the form, or to a key of the file.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../engine/reason";
import type { Edit, NumberField } from "../engine/types";
import type { Session } from "../store/session";
import { Icon } from "./icon";
import { useTyping } from "./typing";

interface Bound {
  session: Session;
  field: string;
  label: string;
}

interface StepperProps extends Bound {
  /** For a key of the file, which the form has no field for. */
  limits?: NumberField;
}

/** A number with its limits. At a limit the button still asks the engine, whose refusal gives the reason. */
export function Stepper({ session, field, label, limits = session.number(field) }: StepperProps) {
  const typing = useTyping(String(limits?.value), (text, burst) => {
    // A blank or a 0 on the way to another number must not remove the row that it is typed in.
    // What is not plain digits goes as it was typed, for the engine to read or to refuse with its reason.
    const typed = /^\s*\d{0,9}\s*$/.test(text) ? Number(text) : text;
    if (!session.edit(typed ? [{ field, value: typed }] : [], { burst })) session.takeBack(burst);
  });
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Writing to a focused input lays the page out, so it waits until all else is drawn, in the same frame.
    queueMicrotask(() => {
      if (input.current && input.current.value !== typing.text) input.current.value = typing.text;
    });
  });
  if (!limits) return null;
  const { value, min, max } = limits;
  const step = (by: number) => {
    typing.finish();
    if (value + by >= 0) session.set(field, value + by);
  };
  const finish = () => {
    if (/^\s*0+\s*$/.test(typing.text) && value !== 0) session.set(field, 0);
    typing.finish();
  };
  const button = (by: number, stopped: boolean, reason?: string) => (
    <button
      type="button"
      tabIndex={-1}
      class={stopped ? "stopped" : undefined}
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
      title={reason}
      onClick={() => step(by)}
    >
      <Icon name={by > 0 ? "plus" : "minus"} />
    </button>
  );
  return (
    <div class="stepper" data-field={field}>
      {button(-1, value <= min, limits.min_reason)}
      <input
        ref={input}
        onInput={typing.onInput}
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-description={limits.reason}
        aria-invalid={value > max || value < min}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === "Enter") finish();
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          step(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      {button(1, value >= max, limits.reason)}
    </div>
  );
}

interface TextProps extends Bound {
  value: string | undefined;
  hint?: string;
  placeholder?: string;
  /** Makes it a box of several lines. */
  lines?: number;
  suggestions?: string[];
  /** The edits for a text, where that is more than setting the field. */
  edits?: (text: string) => Edit[];
  /** For a text such as a price, which means nothing half typed: a refusal waits until the focus leaves. */
  forgiving?: boolean;
}

export function TextField(props: TextProps) {
  const { session, field, label, value, hint, placeholder, lines, suggestions, edits, forgiving } = props;
  const id = useId();
  const [refusal, setRefusal] = useState<{ reason: string; told: boolean }>();
  const typing = useTyping(value ?? "", (text, burst) => {
    const made = session.edit(edits?.(text) ?? [{ field, value: text }], { burst });
    const failure = made ? undefined : session.refusal?.failure;
    setRefusal(failure && { reason: reasonOf(failure), told: !forgiving });
    if (made) return;
    session.dismissRefusal();
    if (forgiving) session.takeBack(burst);
  });
  // A refused text stays in the box, to be mended.
  const refused = typing.isDraft ? refusal : undefined;
  const common = {
    id,
    placeholder,
    value: typing.text,
    onInput: typing.onInput,
    onBlur: () => (refused ? setRefusal({ ...refused, told: true }) : typing.finish()),
    "aria-describedby": hint && `${id}-hint`,
    "aria-invalid": refused?.told,
  };
  return (
    <div class="field" data-field={field}>
      <label for={id}>{label}</label>
      {lines ? (
        <textarea {...common} rows={lines} />
      ) : (
        <input {...common} autocomplete="off" list={suggestions && `${id}-list`} />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      {refused?.told && (
        <p class="hint over" role="alert">
          This change is not saved. {refused.reason}
        </p>
      )}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: { id: string; name: string }[];
  onChange: (id: string) => void;
  field?: string;
  hint?: string;
}

export function Select({ label, value, options, onChange, field, hint }: SelectProps) {
  const id = useId();
  return (
    <div class="field" data-field={field}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {!options.some((option) => option.id === value) && (
          <option value={value}>{value || "Choose…"}</option>
        )}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export const Check = ({ checked, onChange, children }: CheckProps) => (
  <label class="check">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>{children}</span>
  </label>
);
