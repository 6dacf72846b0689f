import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useLock } from "../lib/first-frame";
import { steady } from "../lib/steady";
import type { Session } from "../store/session";
import { Icon } from "./icon";

export interface Card {
  id: string;
  name: string;
  /** Beside the name: a price, a tier. */
  tag?: string;
  /** What it does. */
  body?: ComponentChildren;
}

interface CardProps extends Omit<Card, "id"> {
  chosen: boolean;
  /** Why it cannot be chosen. */
  locked?: string;
  onClick: () => void;
  /** Tells of a lock before the card is drawn again. */
  isLocked?: () => boolean;
}

/** One option of several. A locked one can still be pressed, to be refused with the reason and a way out. */
export function OptionCard({ name, tag, body, chosen, locked, onClick, isLocked }: CardProps) {
  const id = useId();
  const card = useLock<HTMLDivElement>(isLocked ?? (() => !!locked));
  return (
    <div ref={card} class={chosen ? "card option chosen" : "card option"}>
      <button type="button" class="option-name" aria-pressed={chosen} aria-describedby={id} onClick={onClick}>
        {chosen && <Icon name="check" />}
        {name}
      </button>
      <span class="option-rest" id={id}>
        {tag && <span class="tag">{tag}</span>}
        {body && <span class="option-body">{body}</span>}
        {locked && <Locked reason={locked} />}
      </span>
    </div>
  );
}

export const Locked = ({ reason }: { reason: string }) => (
  <span class="reason">
    <Icon name="lock" />
    <span>
      <span class="unseen">Locked: </span>
      {reason}
    </span>
  </span>
);

interface ChoiceProps {
  session: Session;
  field: string;
  label: string;
  cards: Card[];
  /** For a key of the file, which the form has no field for. */
  value?: string;
  /** Narrower cards, for options with little to say. */
  compact?: boolean;
}

/** Drawn again only when it is chosen or its own reason changes. */
function ChoiceCard({
  session,
  field,
  value,
  card: { id, ...card },
}: Pick<ChoiceProps, "session" | "field" | "value"> & { card: Card }) {
  const { chosen, inList, locked } = steady(() => {
    const choice = session.choice(field);
    const current = value ?? choice?.value;
    const inList = Array.isArray(current);
    return {
      chosen: inList ? current.includes(id) : current === id,
      inList,
      locked: choice?.options[id]?.reason,
    };
  }).value;
  const action = inList ? (chosen ? "remove" : "append") : "set";
  return (
    <OptionCard
      {...card}
      chosen={chosen}
      locked={locked}
      isLocked={() => !!session.choice(field)?.options[id]?.reason}
      onClick={() => session.edit([{ field, value: id, action }])}
    />
  );
}

/** A choice field as cards. Where the field holds a list, each card adds or removes its option. */
export function ChoiceCards({ session, field, label, cards, value, compact }: ChoiceProps) {
  return (
    <div class={compact ? "cards compact" : "cards"} role="group" aria-label={label} data-field={field}>
      {cards.map((card) => (
        <ChoiceCard key={card.id} session={session} field={field} value={value} card={card} />
      ))}
    </div>
  );
}
