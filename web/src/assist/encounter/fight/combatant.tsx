import type { FightRow } from "../../../engine/types";
import { capitalised } from "../../../lib/words";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Check } from "../../../ui/fields";
import { Counter } from "../../../ui/taps";
import { change } from "../changing";
import { Facts } from "../member-card";
import { blockOf } from "../members";
import { addressOf, membersOf } from "../saved";
import { act, type FightProps } from "./asking";
import { WoundForm } from "./wound-form";

interface RowProps {
  row: FightRow;
  role?: "attacker" | "target";
  onAttack: () => void;
  onTarget: () => void;
  onMore: () => void;
}

export function Row({ row, role, onAttack, onTarget, onMore }: RowProps) {
  const { name, dice, pool, pain, bleed, stun, faces, out } = row;
  const troubles = [pain !== 0 && `pain ${pain}`, bleed > 0 && `bleed ${bleed}`, stun].filter(Boolean);
  return (
    <li class={out ? "combatant out" : "combatant"}>
      <button
        type="button"
        class="button"
        aria-pressed={role === "attacker"}
        disabled={out}
        onClick={onAttack}
      >
        <span>
          <strong>{name}</strong> {out ? "is out" : `${dice}/${pool}\u00a0dice`}
        </span>{" "}
        <small>
          {troubles.length > 0 && <span class="over">{troubles.join(", ")} · </span>}
          {faces && !out ? `faces ${faces}` : row.about}
        </small>
      </button>
      <button
        type="button"
        class="button"
        aria-label={`Target: ${name}`}
        aria-pressed={role === "target"}
        disabled={out}
        onClick={onTarget}
      >
        Target
      </button>
      <Button kind="quiet" icon="more" label={`More for ${name}`} onClick={onMore} />
    </li>
  );
}

function OfFoe({ saved, campaign, row }: FightProps & { row: FightRow }) {
  const member = membersOf(saved.value).find(({ id }) => id === row.key);
  if (!member) return null;
  const { facts, fighting } = blockOf(saved.value, member);
  const mark = (marks: { out?: boolean; shown?: boolean }) =>
    change(saved.id, { do: "mark", member: member.id, ...marks });
  return (
    <>
      <div>
        <Check checked={row.out} onChange={(out) => mark({ out })}>
          Out of the fight
        </Check>
        {campaign?.belonging.table && (
          <Check checked={row.shown} onChange={(shown) => mark({ shown })}>
            Show the players its figures
          </Check>
        )}
      </div>
      <Facts facts={facts.slice(0, fighting)} />
      <a class="button" href={`${addressOf(saved)}/${member.id}/play`}>
        Skills, manoeuvres and gear
      </a>
    </>
  );
}

/** All else that can be done to one of them. */
export function MoreDialog({ row, onClose, ...fight }: FightProps & { row: FightRow; onClose: () => void }) {
  return (
    <Dialog title={row.name} onClose={onClose}>
      <div class="dice-test">
        <span aria-hidden="true">Dice left this round</span>
        <Counter
          label="dice left"
          value={row.dice}
          max={row.pool}
          onChange={(left) => act(fight, { do: "dice", target: row.key, dice: row.dice - left })}
        />
      </div>
      {row.wounds.length > 0 && (
        <ul aria-label="Wounds">
          {row.wounds.map(({ id, name }) => (
            <li key={id} class="row">
              <p class="grow">{capitalised(name)}</p>
              <Button
                label={`Heal: ${name}`}
                onClick={() => act(fight, { do: "heal", target: row.key, heals: id })}
              >
                Heal
              </Button>
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>Add a wound</summary>
        <WoundForm {...fight} row={row} onDone={onClose} />
      </details>
      <OfFoe {...fight} row={row} />
    </Dialog>
  );
}
