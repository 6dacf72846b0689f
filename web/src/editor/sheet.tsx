import { effect } from "@preact/signals";
import morphdom from "morphdom";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../extensions";
import type { Session } from "../store/session";
import { redrawDelay } from "./trailing";

/** Touches only the text that differs, since laying out the whole sheet could hold up the next key. */
function showChanges(element: HTMLElement, html: string): void {
  const wanted = Object.assign(document.createElement("div"), { innerHTML: html });
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
}

/** The engine escapes all that the user wrote. */
function drawSheet(element: HTMLElement, session: Session): void {
  const extra = gameOf(session.view.form.game)?.code.value?.sheetArguments?.(session.view);
  const { result, error } = session.ask("sheet", { format: "html-fragment", ...extra });
  if (error) element.textContent = error.message;
  else showChanges(element, result);
}

/** The character sheet. It follows the session while it is in view, and is brought up to date for printing. */
export function Sheet({ session }: { session: Session }) {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = paper.current;
    if (!element) return;
    let drawn: unknown;
    let timer: number | undefined;
    let inView = false;
    const draw = () => {
      if (drawn !== session.view) drawSheet(element, session);
      drawn = session.view;
    };
    const watcher = new ResizeObserver(([entry]) => {
      inView = !!entry?.contentRect.width;
      if (inView) timer = setTimeout(draw);
    });
    watcher.observe(element);
    const unsubscribe = effect(() => {
      clearTimeout(timer);
      if (session.view !== drawn && inView) timer = setTimeout(draw, redrawDelay);
    });
    addEventListener("beforeprint", draw);
    return () => {
      clearTimeout(timer);
      watcher.disconnect();
      unsubscribe();
      removeEventListener("beforeprint", draw);
    };
  }, [session]);
  return <div class="paper" ref={paper} />;
}
