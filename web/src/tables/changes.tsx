import { type Difference, Differences } from "../ui/differences";
import type { Seat } from "./api";

export const Sentences = ({ lines }: { lines: string[] }) => (
  <ul class="plain-list">
    {lines.map((line) => (
      <li>{line}</li>
    ))}
  </ul>
);

export const Changes = ({ title, changes }: { title: string; changes: Difference[] }) => (
  <section class="seat-changes" aria-label={title} tabIndex={0}>
    <p class="eyebrow">{title}</p>
    <Differences list={changes} />
  </section>
);

export const SeatChanges = ({ seat: { since, rule_changes } }: { seat: Seat }) => (
  <>
    {since && <Changes title={`Since the version you ${since.status}`} changes={since.changes} />}
    {rule_changes && <Changes title="What your new rules have changed" changes={rule_changes} />}
  </>
);
