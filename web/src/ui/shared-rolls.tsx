import { signal } from "@preact/signals";
import type { SharedRoll } from "../store/campaign";
import "./shared-rolls.css";

export interface ShownFight {
  round: number;
  /** The dice that the game master has counted this round, by the number of the seat. */
  spent?: Record<string, number>;
  /** A foe has figures only where the game master shows them. */
  foes: {
    name: string;
    out: boolean;
    dice?: number;
    pool?: number;
    pain?: number | string;
    bleed?: number;
  }[];
}

/** Set while a seat's page is open: what its table shows to all, and the way to tell them of a roll. */
export const company = signal<{
  seat: number;
  fight?: ShownFight;
  rolls: SharedRoll[];
  tell: (roll: string) => void;
}>();

/** The latest, and the others on request. */
export function SharedRolls({ rolls: [latest, ...earlier] }: { rolls: SharedRoll[] }) {
  return (
    <div class="shared-rolls">
      <p role="log" aria-label="The table's latest roll">
        {latest?.text}
      </p>
      {earlier.length > 0 && (
        <details>
          <summary>Earlier rolls at the table</summary>
          <ul>
            {earlier.map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** What a seated player sees of the fight. */
export function Company() {
  const { fight, rolls = [] } = company.value ?? {};
  if (!fight && rolls.length === 0) return null;
  return (
    <section class="card stack tight" aria-label="At the table">
      {fight && (
        <>
          <p class="eyebrow">Round {fight.round}</p>
          <ul>
            {fight.foes.map(({ name, out, dice, pool, pain, bleed }) => (
              <li>
                <strong>{name}</strong>{" "}
                <span class="hint">
                  {out
                    ? "out"
                    : pool !== undefined && `${dice} of ${pool} dice, pain ${pain}, bleed ${bleed}`}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <SharedRolls rolls={rolls} />
    </section>
  );
}
