// Controls for play, where one hand holds the phone. They are bound to no field.
import { useId } from "preact/hooks";
import { capitalised } from "../lib/words";
import { Button } from "./button";
import "./taps.css";

interface CounterProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

export const Counter = ({ label, value, min = 0, max = Infinity, onChange }: CounterProps) => (
  <div class="counter" role="group" aria-label={label} data-repeats>
    <Button
      icon="minus"
      label={`Lower ${label}`}
      disabled={value <= min}
      onClick={() => onChange(value - 1)}
    />
    <output>{value}</output>
    <Button
      icon="plus"
      label={`Raise ${label}`}
      disabled={value >= max}
      onClick={() => onChange(value + 1)}
    />
  </div>
);

interface ChipsProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly Value[];
  nameOf?: (option: Value) => string;
  onChange: (value: Value) => void;
}

/** One of a few, each a single tap away. */
export const Chips = <Value extends string | number>({
  label,
  value,
  options,
  nameOf,
  onChange,
}: ChipsProps<Value>) => (
  <div class="chips" role="group" aria-label={label}>
    {options.map((option) => (
      <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
        {nameOf?.(option) ?? capitalised(String(option))}
      </button>
    ))}
  </div>
);

interface InputProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  numeric?: boolean;
  first?: boolean;
  required?: boolean;
  hint?: string;
  placeholder?: string;
  suggestions?: string[];
}

export function Input({
  label,
  value,
  onInput,
  numeric,
  first,
  required,
  hint,
  placeholder,
  suggestions,
}: InputProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={value}
        inputMode={numeric ? "numeric" : undefined}
        autocomplete="off"
        autofocus={first}
        required={required}
        placeholder={placeholder}
        list={suggestions && `${id}-list`}
        aria-describedby={hint && `${id}-hint`}
        onFocus={(event) => numeric && event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

/** A whole number as one, and anything else as it was typed, for the engine to read or refuse. */
export const typedNumber = (text: string) => (/^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : text.trim());

/** Thrown dice, the highest first, with the successes marked. */
export const Dice = ({ rolled, tn }: { rolled: number[]; tn: number }) => (
  <p class="dice">
    {[...rolled]
      .sort((a, b) => b - a)
      .map((die, index) => (
        <span key={index} class={die >= tn ? "die success" : "die"}>
          {die}
        </span>
      ))}
  </p>
);
