// Rules that the tables may know only by name, for which the player can write down what their book says.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteOn, noteTyped } from "../store/book";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Entry } from "./parts";
import type { StepProps } from "./types";

export function RuleNote({ session, name }: StepProps & { name: string }) {
  const notes = session.pick(({ character }) => character.rule_notes ?? {});
  const text = Object.hasOwn(notes, name) ? notes[name] : undefined;
  const [writing, setWriting] = useState(false);
  const [known, setKnown] = useState<string>();
  useEffect(() => setKnown(noteOn(name)), [name, !text]);
  const before = useRef("");
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (writing) box.current?.querySelector("textarea")?.focus();
  }, [writing]);
  if (!text && !writing) {
    const write = () => {
      if (known) session.set("rule_notes", { ...notes, [name]: known });
      setWriting(true);
    };
    return (
      <>
        {known && <p class="hint rule-note">As you typed it elsewhere: {known}</p>}
        <Button
          kind="quiet"
          icon="quill"
          label={`${known ? "Use this" : "Add a"} note on ${name}`}
          onClick={write}
        >
          {known ? "Use this note" : "Add a note"}
        </Button>
      </>
    );
  }
  return (
    <div
      ref={box}
      class="rule-note"
      onFocusIn={() => {
        before.current = session.view.text;
        setWriting(true);
      }}
      onFocusOut={() => noteTyped(before.current, session.view.text)}
    >
      <TextField
        session={session}
        field="rule_notes"
        label={`Your note on ${name}`}
        value={text}
        lines={2}
        edits={(typed) => [{ field: "rule_notes", value: { ...notes, [name]: typed } }]}
      />
    </div>
  );
}

interface Rule {
  name: string;
  /** As this thing has it: "Draw 2". */
  title?: string;
  effect?: string;
}

/** Each with what it does, where that is known, and the player's note. */
export const Rules = ({ session, rules }: StepProps & { rules: Rule[] }) =>
  rules.length === 0 ? null : (
    <ul class="entries">
      {rules.map(({ name, title = name, effect }) => (
        <Entry key={title} name={title} note={effect} control={<RuleNote session={session} name={name} />} />
      ))}
    </ul>
  );
