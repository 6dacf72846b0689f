// The play screen's own controls. Unlike the editor's, they hold what is typed until it is sent.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Edit } from "../engine/types";
import { reasonOf } from "../engine/reason";
import { useDraft } from "../store/draft";
import { noteTyped } from "../store/book";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { Input } from "../ui/taps";
import "./play.css";
import { announce } from "./record";
import { forgetTyped } from "./typed";
import type { PlayProps } from "./types";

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
    const before = session.view.text;
    if (session.edit(wanted)) {
      noteTyped(before, session.view.text);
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
