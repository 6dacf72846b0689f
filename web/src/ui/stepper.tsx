import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NumberField } from "../engine/types";
import { answerFirst, setAttribute, useFirstFrame } from "../lib/first-frame";
import type { Session } from "../store/session";
import { useTyping } from "./typing";

interface Props {
  session: Session;
  field: string;
  label: string;
  /** For a key of the file, which the form has no field for. A function is followed, and draws nothing again. */
  limits?: NumberField | (() => NumberField | undefined);
}

/** One purchase moves the limits of every stepper on the page, so they go straight to the attributes. */
function showLimits(stepper: Element, { value, min, max, reason }: NumberField): void {
  const [lower, input, raise] = stepper.children as unknown as [Element, Element, Element];
  setAttribute(input, "aria-valuenow", value);
  setAttribute(input, "aria-valuemin", min);
  setAttribute(input, "aria-valuemax", max);
  setAttribute(input, "aria-invalid", value > max || value < min);
  setAttribute(input, "aria-description", reason);
  lower.classList.toggle("stopped", value <= min);
  raise.classList.toggle("stopped", value >= max);
}

/** A number with its limits. At a limit the button still asks the engine, whose refusal gives the reason. */
export function Stepper({ session, field, label, limits = () => session.number(field) }: Props) {
  const readLimits = () => (typeof limits === "function" ? limits() : limits);
  const value = computed(() => readLimits()?.value).value;
  const typing = useTyping(String(value), (text, burst) => {
    // A blank or a 0 on the way to another number must not remove the row that it is typed in.
    // What is not plain digits goes as it was typed, for the engine to read or to refuse with its reason.
    const typed = /^\s*\d{0,9}\s*$/.test(text) ? Number(text) : text;
    if (!answerFirst(() => session.edit(typed ? [{ field, value: typed }] : [], { burst })))
      session.takeBack(burst);
  });
  const input = useRef<HTMLInputElement>(null);
  // Writing to a focused input lays the page out, so it waits until all else is drawn, in the same frame.
  const show = (text: string) =>
    queueMicrotask(() => {
      if (input.current && input.current.value !== text) input.current.value = text;
    });
  useLayoutEffect(() => show(typing.text));
  const stepper = useFirstFrame<HTMLDivElement>((element) => {
    const now = readLimits();
    if (now) showLimits(element, now);
  });
  if (value === undefined) return null;
  const step = (by: number) => {
    typing.finish();
    if (value + by >= 0 && answerFirst(() => session.set(field, value + by)))
      show(String(readLimits()?.value ?? value));
  };
  const finish = () => {
    if (/^\s*0+\s*$/.test(typing.text) && value !== 0) session.set(field, 0);
    typing.finish();
  };
  const button = (by: number) => {
    // A tooltip is seen only under the pointer, and is written there.
    const explain = ({ currentTarget }: Event) =>
      setAttribute(currentTarget as Element, "title", readLimits()?.[by > 0 ? "reason" : "min_reason"]);
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
        onPointerMove={explain}
        onClick={(event) => {
          step(by);
          explain(event);
        }}
      />
    );
  };
  return (
    <div ref={stepper} class="stepper" data-field={field}>
      {button(-1)}
      <input
        ref={input}
        onInput={typing.onInput}
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === "Enter") finish();
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          step(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      {button(1)}
    </div>
  );
}
