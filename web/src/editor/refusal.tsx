import { createPortal } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { reasonOf } from "../engine/reason";
import { slot } from "../extensions";
import type { Refusal, Session } from "../store/session";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";

/** The control that was used last. Safari gives a pressed button no focus. */
let used: Element | undefined;
for (const event of ["click", "input", "change", "keydown"]) {
  addEventListener(
    event,
    ({ target }) => {
      if (target instanceof Element && !target.closest(".refusal")) used = target;
    },
    { capture: true },
  );
}

/** Puts `note` below the line of the page that holds the control, or at the top if that is outside the step. */
function place(note: HTMLElement): void {
  const control = used?.closest("main *, dialog *");
  const entry = control?.closest(".entry");
  let line = control?.closest(".option, .stack > *, .dialog-body > *");
  if (entry) entry.append(note);
  else if (line) {
    const top = line.getBoundingClientRect().top;
    while (line.nextElementSibling?.getBoundingClientRect().top === top) line = line.nextElementSibling;
    line.after(note);
  } else document.querySelector("main")?.prepend(note);
  // Only as far as the reason: scrolling further would bring a button under a finger that is still tapping.
  note.querySelector("p")?.scrollIntoView({ block: "nearest" });
}

/** The control in use stays under the finger, though the page above it closes up. */
function remove(note: HTMLElement): void {
  const before = used?.getBoundingClientRect().top ?? 0;
  note.remove();
  if (used?.isConnected) scrollBy(0, used.getBoundingClientRect().top - before);
}

function Note({ session, refusal }: { session: Session; refusal: Refusal }) {
  const note = useMemo(() => Object.assign(document.createElement("div"), { className: "refusal" }), []);
  useLayoutEffect(() => {
    note.role = "alert";
    place(note);
    return () => remove(note);
  }, [refusal]);
  return createPortal(
    <>
      <Icon name="lock" />
      <div class="stack tight">
        <p>{reasonOf(refusal.failure)}</p>
        {slot("refusalTools").map((Tool, index) => (
          <Tool key={index} session={session} refusal={refusal} />
        ))}
      </div>
      <Button kind="quiet" icon="close" label="Dismiss" onClick={() => session.dismissRefusal()} />
    </>,
    note,
  );
}

/** Why an edit was refused, in the page below its control, until the next edit or until `step` is left. */
export function RefusalNote({ session, step }: { session: Session; step: string }) {
  useLayoutEffect(() => () => session.dismissRefusal(), [session, step]);
  const { refusal } = session;
  return refusal ? <Note session={session} refusal={refusal} /> : null;
}
