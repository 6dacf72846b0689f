import type { TargetedEvent } from "preact";
import { useId } from "preact/hooks";
import { capitalised } from "../lib/words";
import type { Column } from "./door";

interface Props {
  column: Column;
  value: string;
  /** What the book has, where the row is the book's. */
  book?: string;
  /** In the engine's words: "must be a whole number". */
  problem?: string;
  onInput: (text: string) => void;
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** One cell, typed as the shop prints it, with its mistake below it. */
export function CellField({ column, value, book, problem, onInput }: Props) {
  const { label, help, control, required, options } = column;
  const id = useId();
  const aria = { id, "aria-invalid": !!problem, "aria-describedby": `${id}-about` };
  const common = {
    ...aria,
    value,
    "aria-required": required,
    onInput: ({ currentTarget }: TargetedEvent<Control>) => onInput(currentTarget.value),
  };
  return (
    <div class={control === "lines" || help.length > 45 ? "field cell wide" : "field cell"}>
      {control === "tick" ? (
        <label class="check">
          <input
            {...aria}
            type="checkbox"
            checked={!!value}
            onChange={({ currentTarget }) => onInput(currentTarget.checked ? "yes" : "")}
          />
          <span>{label}</span>
        </label>
      ) : (
        <label for={id}>{label}</label>
      )}
      {control === "lines" && <textarea {...common} rows={Math.min(6, value.split("\n").length + 1)} />}
      {control === "choice" && (
        <select {...common}>
          <option value="">{required ? "Choose…" : "Not given"}</option>
          {options.map((option) => (
            <option key={option} value={option}>
              {capitalised(option)}
            </option>
          ))}
        </select>
      )}
      {control === "line" && (
        <>
          <input {...common} autocomplete="off" list={options.length > 0 ? `${id}-list` : undefined} />
          <datalist id={`${id}-list`}>
            {options.map((option) => (
              <option key={option} value={option} />
            ))}
          </datalist>
        </>
      )}
      <div id={`${id}-about`}>
        <p class="cell-problem" aria-live="polite">
          {problem &&
            (/^(is|must|has|holds|cannot|needs) /.test(problem)
              ? `${label} ${problem}`
              : capitalised(problem))}
        </p>
        {book !== undefined && book !== value && <p class="hint">Was: {book || "nothing"}</p>}
        {help && <p class="hint">{help}</p>}
      </div>
    </div>
  );
}
