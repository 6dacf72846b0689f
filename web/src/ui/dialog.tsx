import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack, route } from "../lib/router";
import { Button } from "./button";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const typedIn = useRef(false);
  const id = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onInput={() => (typedIn.current = true)}
      onMouseDown={(event) => {
        // On a phone, a tap outside is as often meant to put the keyboard away.
        if (event.target === dialog.current && !typedIn.current) onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

const shown = signal<{ title: string; content: ComponentChildren }>();

/** Opens a dialog from outside any component. */
export const showDialog = (title: string, content: ComponentChildren) =>
  void (shown.value = { title, content });
export const closeDialog = () => void (shown.value = undefined);
// Following a link leaves the page that it was about.
route.subscribe(closeDialog);

export function ShownDialog() {
  const { value } = shown;
  return value ? (
    <Dialog key={value.title} title={value.title} onClose={closeDialog}>
      {value.content}
    </Dialog>
  ) : null;
}
