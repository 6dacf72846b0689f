// The play screen's own controls. Unlike the editor's, they hold what is typed until it is sent.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Edit } from "../engine/types";
import { reasonOf } from "../engine/reason";
import { useDraft } from "../store/draft";
import { capitalised } from "../lib/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import "./play.css";
import { announce } from "./record";
import { forgetTyped } from "./typed";
import type { PlayProps } from "./types";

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

export const Toggle = ({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange: (on: boolean) => void;
  children: string;
}) => (
  <button type="button" class="button toggle" aria-pressed={on} onClick={() => onChange(!on)}>
    {children}
  </button>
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

interface FormProps extends PlayProps {
  title: string;
  /** The text of the button that sends it. */
  action: string;
  /** The label of a box for a note, whose text is kept until it is sent. */
  note?: string;
  edits: (note: string) => Edit[];
  onClose: () => void;
  /** Further buttons. */
  others?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog that makes one step of undo. If the rules refuse, it stays open and says why. */
export function EditDialog({ session, title, action, note, edits, onClose, others, children }: FormProps) {
  const [refusal, setRefusal] = useState("");
  const [draft = "", setDraft] = useDraft<string>(`play.${title}`);
  const send = (event: Event) => {
    event.preventDefault();
    const wanted = edits(draft);
    if (session.edit(wanted)) {
      setDraft(undefined);
      forgetTyped();
      onClose();
      if (wanted.some(({ field }) => field === "history")) announce(session);
      return;
    }
    if (session.refusal) setRefusal(reasonOf(session.refusal.failure));
    session.dismissRefusal();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack play-form" onSubmit={send}>
        {children}
        {note && <Input label={note} value={draft} onInput={setDraft} />}
        <div role="alert" hidden={!refusal}>
          {refusal && <Notice tone="error">{refusal}</Notice>}
        </div>
        <div class="row send">
          {others}
          <Button kind="primary" submit>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
