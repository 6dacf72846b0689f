import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../lib/router";
import { Button } from "./button";

interface Message {
  text: string;
  action?: { label: string; run: () => void };
  /** For news that holds wherever the player goes. It gives way to other messages, and comes back after them. */
  lasting?: boolean;
}

const messages = signal<Message[]>([]);
/** Those of the action that is still running, which may go on to change the page or the character. */
const fresh = new Set<Message>();

const keepOnly = (wanted: (message: Message) => boolean) => {
  if (!messages.peek().every(wanted)) messages.value = messages.peek().filter(wanted);
};
const dismiss = (message: Message) => keepOnly((other) => other !== message);

/** Takes away the messages about earlier actions. */
export const clearToasts = () => keepOnly((message) => !!message.lasting || fresh.has(message));
route.subscribe(clearToasts);

/** The same, but an offer such as Undo stays. */
export const clearRemarks = () => keepOnly((message) => !!message.lasting || !!message.action);

/** Says something about the last action, until the next one. A message with no button also goes by itself. */
export function toast(text: string, action?: Message["action"], { lasting = false } = {}): void {
  const message = { text, action, lasting };
  clearToasts();
  fresh.add(message);
  setTimeout(() => fresh.delete(message));
  messages.value = [...messages.peek().filter((other) => other.text !== text), message];
  if (!action) setTimeout(() => dismiss(message), 4000 + 50 * text.length);
}

const warning = signal<string>();

/** Keeps a warning in view for as long as it holds, wherever the page is scrolled to. */
export function useWarning(text: string | undefined): void {
  useLayoutEffect(() => {
    warning.value = text;
    return () => void (warning.value = undefined);
  }, [text]);
}

/** Makes the page end above the bar, so that it hides nothing that cannot be scrolled to. */
function reserveRoom(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const reserve = () => {
    style.setProperty("--messages", `${bar.offsetHeight}px`);
    const focused = document.activeElement;
    if (
      bar.offsetHeight > 0 &&
      focused?.matches("a, button, input, select, textarea") &&
      !bar.contains(focused)
    )
      focused.scrollIntoView({ block: "nearest" });
  };
  reserve();
  // Making room can bring a scroll bar, and an observer must not resize what is observed.
  const watcher = new ResizeObserver(() => requestAnimationFrame(reserve));
  watcher.observe(bar);
  return () => watcher.disconnect();
}

/** A bar along the foot of the window. */
export function Toasts() {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (bar.current ? reserveRoom(bar.current) : undefined),
    [messages.value, warning.value],
  );
  const passing = messages.value.filter(({ lasting }) => !lasting);
  return (
    <div class="toasts" role="status" ref={bar}>
      {warning.value && (
        <div class="toast standing">
          <p>{warning.value}</p>
        </div>
      )}
      {(passing.length > 0 ? passing : messages.value).map((message) => (
        <div key={message} class="toast">
          <p>{message.text}</p>
          {message.action && (
            <Button
              onClick={() => {
                dismiss(message);
                message.action?.run();
              }}
            >
              {message.action.label}
            </Button>
          )}
          <Button kind="quiet" icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </div>
      ))}
    </div>
  );
}
