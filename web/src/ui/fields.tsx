// Controls that are bound to a field of the form, or to a key of the file.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { reasonOf } from "../engine/reason";
import type { Edit } from "../engine/types";
import type { Session } from "../store/session";
import { useTyping } from "./typing";

export { Stepper } from "./stepper";

interface Bound {
  session: Session;
  field: string;
  label: string;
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
