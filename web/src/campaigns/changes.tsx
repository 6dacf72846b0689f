import { count } from "../lib/words";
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

type Claim = NonNullable<Seat["pending"]>[number];

const ClaimLine = ({ text, price, rules_price }: Claim) => (
  <li>
    {text}
    {price && `, for ${price}`}
    {rules_price && <strong class="over">. The rules ask {rules_price}</strong>}
  </li>
);

/** Where there is room for only the `first` few, it says how many more there are. */
export function Pending({ seat: { pending = [] }, first = Infinity }: { seat: Seat; first?: number }) {
  if (pending.length === 0) return null;
  return (
    <section class="seat-pending" aria-label="What needs a verdict">
      <p class="eyebrow">What needs a verdict</p>
      <ul class="plain-list">
        {pending.slice(0, first).map((claim) => (
          <ClaimLine {...claim} />
        ))}
      </ul>
      {pending.length > first && <p class="hint">And {pending.length - first} more.</p>}
    </section>
  );
}

function Since({ since: { status, changes, omitted, unreadable } }: { since: NonNullable<Seat["since"]> }) {
  if (unreadable)
    return <p>The present rules cannot read the version that you {status}, so read this one afresh.</p>;
  return (
    <>
      <Changes title={`Since the version you ${status}`} changes={changes} />
      {omitted && <p class="hint">{count(omitted, "more difference")} would not fit here.</p>}
    </>
  );
}

export const SeatChanges = ({ seat: { since, rule_changes } }: { seat: Seat }) => (
  <>
    {since && <Since since={since} />}
    {rule_changes && <Changes title="What your new rules have changed" changes={rule_changes} />}
  </>
);
