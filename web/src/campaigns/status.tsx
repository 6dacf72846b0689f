import { Icon } from "../ui/icon";
import type { Seat } from "./api";

const standings = {
  building: { words: "Not handed in", tone: "", icon: "quill" },
  waiting: { words: "Awaits a verdict", tone: "waiting", icon: "sheet" },
  approved: { words: "Approved", tone: "good", icon: "check" },
  returned: { words: "Returned", tone: "warning", icon: "undo" },
  // New rules, play, or an award that is taken back can make this of a character that was handed in.
  illegal: { words: "Now illegal", tone: "error", icon: "error" },
} as const;

export const standingOf = (seat: Seat) => (seat.report?.valid === false ? "illegal" : seat.status);

export function Status({ seat }: { seat: Seat }) {
  const { words, tone, icon } = standings[standingOf(seat)];
  return (
    <span class={`seat-status ${tone}`}>
      <Icon name={icon} />
      {words}
    </span>
  );
}

export const Note = ({ seat, from }: { seat: Seat; from: string }) =>
  seat.note.trim() ? (
    <figure class="seat-note">
      <figcaption class="hint">{from}</figcaption>
      <blockquote>{seat.note}</blockquote>
    </figure>
  ) : null;
