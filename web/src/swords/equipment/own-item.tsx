import { useState } from "preact/hooks";
import type { Failure } from "../../engine/types";
import { useDraft } from "../../store/draft";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Check, Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { tableOf } from "../tables";
import type { StepProps } from "../types";
import {
  type Box,
  type Group,
  groupsByKind,
  isTick,
  kinds,
  textAt,
  type Typed,
  withTyped,
} from "./own-item-fields";

const name: Box = { path: "name", label: "Name" };
const price: Box = { path: "price", label: "Price each", placeholder: "1 sp 6 cp" };
const weight: Box = { path: "weight", label: "Weight each" };
const note: Box = { path: "note", label: "Note" };

/** The engine's problems, each told of its box. */
function reasonsFor({ problems, message }: Failure, groups: Group[]): string[] {
  const labelled = groups.flatMap(({ legend, boxes }) =>
    boxes.map(({ path, label }) => ({ path, label: legend ? `${legend} ${label.toLowerCase()}` : label })),
  );
  const reasons = problems.map((problem) => {
    const box = labelled.find(({ path }) => problem.path.endsWith(`.${path}`));
    if (!box) return capitalised(problem.message);
    return /^(is|must) /.test(problem.message)
      ? `${box.label} ${problem.message}`
      : `${box.label}: ${problem.message}`;
  });
  return reasons.length > 0 ? reasons : [message];
}

interface Props extends StepProps {
  /** One that is in the gear already, to be changed. */
  item?: { path: string; entry: Record<string, unknown> };
  /** The name that a new one starts with. */
  called?: string;
  onDone: () => void;
}

export function OwnItemForm({ session, item, called, onDone }: Props) {
  const entry = item?.entry ?? { name: called, kind: "gear" };
  const [typed = {}, setTyped] = useDraft<Typed>(`own-item.${textAt(entry, "name")}`);
  const [reasons, setReasons] = useState<string[]>([]);
  const shown = (path: string) => typed[path] ?? textAt(entry, path);
  const setter = (path: string) => (text: string) => setTyped({ ...typed, [path]: text });
  const byKind = groupsByKind(tableOf(session, "proficiencies"), tableOf(session, "hit_locations"));
  const groups = byKind[shown("kind")] ?? [];

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pathsOf = (some: Group[]) => some.flatMap(({ boxes }) => boxes.map(({ path }) => path));
    // The numbers of a kind that it was before, or was for a moment, are out of sight and must not count.
    const hidden = pathsOf(Object.values(byKind).flat()).filter((path) => !pathsOf(groups).includes(path));
    const cleared = typed.kind ? Object.fromEntries(hidden.map((path) => [path, ""])) : {};
    const value = withTyped(entry, { ...typed, ...cleared });
    if (
      session.edit([item ? { field: item.path, value } : { field: "inventory", value, action: "append" }])
    ) {
      setTyped(undefined);
      onDone();
    } else if (session.refusal) {
      // The editor's own message would lie behind this dialog.
      setReasons(reasonsFor(session.refusal.failure, [{ boxes: [name, price, weight, note] }, ...groups]));
      session.dismissRefusal();
    }
  };

  const control = (box: Box) => {
    const { path, label, placeholder, options } = box;
    const [value, set] = [shown(path), setter(path)];
    if (options)
      return (
        <Select
          key={path}
          label={label}
          value={value}
          options={[{ id: "", name: "None" }, ...options]}
          onChange={set}
        />
      );
    return isTick(path) ? (
      <Check key={path} checked={!!value} onChange={(on) => set(on ? "on" : "")}>
        {label}
      </Check>
    ) : (
      <label key={path} class="field">
        <span>{label}</span>
        <input
          value={value}
          placeholder={placeholder}
          required={box === name || box === price}
          autocomplete="off"
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      </label>
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      {control(name)}
      <div class="filters">
        {[price, weight].map(control)}
        <Select label="Kind" value={shown("kind")} options={kinds} onChange={setter("kind")} />
      </div>
      {groups.map(({ legend, boxes }) =>
        legend ? (
          <fieldset key={legend} class="filters">
            <legend>{legend}</legend>
            {boxes.map(control)}
          </fieldset>
        ) : (
          <div class="filters">{boxes.map(control)}</div>
        ),
      )}
      {control(note)}
      <div role="alert">
        {reasons.length > 0 && (
          <Notice tone="error">
            {reasons.map((reason) => (
              <p>{reason}</p>
            ))}
          </Notice>
        )}
      </div>
      <div class="row">
        <Button submit kind="primary">
          {item ? "Save the changes" : "Add to your gear"}
        </Button>
        {Object.keys(typed).length > 0 && (
          <Button kind="quiet" icon="undo" onClick={() => setTyped(undefined)}>
            Discard what I typed
          </Button>
        )}
      </div>
    </form>
  );
}
