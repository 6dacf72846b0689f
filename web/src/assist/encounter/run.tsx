import { useState } from "preact/hooks";
import { RefusalNote } from "../../editor/refusal";
import type { EncounterMember, Swords } from "../../engine/types";
import { count, nameOr } from "../../lib/words";
import { Fighter } from "../../play";
import { titleOf } from "../../store/bin";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { Clashes } from "../../ui/clashes";
import { Check } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { PageFrame } from "../../ui/page";
import { toast } from "../../ui/toast";
import { UndoButtons } from "../../ui/undo-buttons";
import { change, offerUndo } from "./changing";
import { Facts } from "./member-card";
import { blockOf, sessionOf } from "./members";
import { Printout } from "./prepare";
import { addressOf, encounters, membersOf, type Saved } from "./saved";

interface InFight {
  member: EncounterMember;
  session: Session;
}

/** One of the group at a glance. */
function Tile({ member, session, chosen, onChoose }: InFight & { chosen: boolean; onChoose: () => void }) {
  const { name, now } = (session as unknown as Session<Swords>).pick(({ form }) => ({
    name: nameOr(form.name),
    now: form.sheet.condition,
  }));
  const troubles = [
    now.wounds.length > 0 && count(now.wounds.length, "wound"),
    now.total_bleed > 0 && `bleed ${now.total_bleed}`,
    now.prone && "prone",
  ].filter(Boolean);
  return (
    <li>
      <button
        type="button"
        class={member.out ? "button fighter out" : "button fighter"}
        aria-pressed={chosen}
        onClick={onChoose}
      >
        <strong>{name}</strong>{" "}
        <span>
          {member.role}, {member.out ? "out" : `pool ${now.cp_after_pain}`}
        </span>{" "}
        {troubles.length > 0 && <span class="over">{troubles.join(", ")}</span>}
      </button>
    </li>
  );
}

function Turn({ saved, member, session }: InFight & { saved: Saved }) {
  const { name, summary, facts, fighting } = blockOf(saved.value, member);
  return (
    <section class="stack tight turn-of" aria-label={nameOr(name)}>
      <div class="row ruled">
        <h2 class="grow">{nameOr(name)}</h2>
        <Check
          checked={!!member.out}
          onChange={(out) => change(saved.id, { do: "mark", member: member.id, out })}
        >
          Out
        </Check>
        <UndoButtons of={session} />
      </div>
      <Fighter session={session} whose={nameOr(name)}>
        <p class="hint">{summary}</p>
        <Facts facts={facts.slice(0, fighting)} />
        <a class="button" href={`${addressOf(saved)}/${member.id}/play`}>
          Manoeuvres, gear and journal
        </a>
      </Fighter>
      <RefusalNote session={session} step={member.id} />
    </section>
  );
}

function healEveryone(id: string): void {
  const step = change(id, { do: "heal" });
  if (step) offerUndo(id, step, "Everyone is healed, rested and on their feet.");
  else toast("Nobody is hurt or tired.");
}

/** Who was last chosen in each encounter, for coming back from another screen. */
const lastChosen = new Map<string, string>();

/** `#/npcs/ID/run`. */
export function Run({ saved }: { saved: Saved }) {
  const { id, doc, value } = saved;
  const [chosenId, setChosenId] = useState(lastChosen.get(id));
  const fighters = membersOf(value).flatMap((member) => {
    const session = sessionOf(id, member);
    return session ? [{ member, session }] : [];
  });
  const chosen = fighters.find(({ member }) => member.id === chosenId) ?? fighters[0];
  const choose = ({ member }: InFight) => {
    lastChosen.set(id, member.id);
    setChosenId(member.id);
  };
  return (
    <PageFrame title={titleOf(doc)}>
      <div class="stack tight encounter">
        <div class="row fight-head">
          <h1 class="grow">{titleOf(doc)}</h1>
          <a class="button quiet" href={addressOf(saved)}>
            <Icon name="back" />
            Prepare
          </a>
        </div>
        <Clashes editing={encounters.editing(id)} />
        <ul class="fighters" aria-label="The group">
          {fighters.map((fighter) => (
            <Tile
              key={fighter.member.id}
              {...fighter}
              chosen={fighter === chosen}
              onChoose={() => choose(fighter)}
            />
          ))}
        </ul>
        {chosen ? (
          <Turn key={chosen.member.id} saved={saved} {...chosen} />
        ) : (
          <p class="empty">Nobody is in this encounter.</p>
        )}
        <p>
          <Button onClick={() => healEveryone(id)}>Heal everyone</Button>
        </p>
      </div>
      <Printout saved={saved} />
    </PageFrame>
  );
}
