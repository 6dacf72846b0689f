import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./button";

interface Message {
  text: string;
  action?: { label: string; run: () => void };
}

const messages = signal<Message[]>([]);
const dismiss = (message: Message) =>
  void (messages.value = messages.value.filter((other) => other !== message));

/** Says something in passing. A message with an action stays until it is dismissed or crowded out. */
export function toast(text: string, action?: Message["action"]): void {
  const message = { text, action };
  messages.value = [...messages.peek().slice(-2), message];
  if (!action) setTimeout(() => dismiss(message), 4000 + 50 * text.length);
}

export const Toast = ({ onClose, children }: { onClose: () => void; children: ComponentChildren }) => (
  <div class="toast">
    <div class="toast-content">{children}</div>
    <Button kind="quiet" icon="close" label="Dismiss" onClick={onClose} />
  </div>
);

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {messages.value.map((message) => (
        <Toast key={message} onClose={() => dismiss(message)}>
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
        </Toast>
      ))}
    </div>
  );
}
