import { useState } from "preact/hooks";
import { RefusalNote } from "../../editor/refusal";
import { count, nameOr } from "../../lib/words";
import { Toggle } from "../../play/controls";
import { Pool, Stamina, Vitals } from "../../play/pool";
import { Tests } from "../../play/tests";
import { played } from "../../play/types";
import { Weapons } from "../../play/weapons";
import { WoundBody, WoundList } from "../../play/wounds";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { PageFrame } from "../../ui/page";
import { toast } from "../../ui/toast";
import { blockOf, update, withMember } from "./drawing";
import { Facts } from "./member-card";
import { Printout } from "./prepare";
import { addressOf, keyOf, type Member, type Saved, titleOf } from "./saved";
import { sessionOf } from "./sessions";

interface Fighter {
  member: Member;
  session: Session;
}

/** One of the group at a glance. */
function Tile({ member, session, chosen, onChoose }: Fighter & { chosen: boolean; onChoose: () => void }) {
  const { name, now } = played(session).pick(({ form }) => ({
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

function Turn({ id, member, session: any }: Fighter & { id: string }) {
  const session = played(any);
  const { name, summary, facts, fighting } = blockOf(member);
  const key = keyOf(member);
  return (
    <section class="stack turn-of" aria-label={nameOr(name)}>
      <div class="row ruled">
        <h2 class="grow">
          {nameOr(name)} <span class="hint">{summary}</span>
        </h2>
        <Toggle
          on={!!member.out}
          onChange={(out) => update(id, (encounter) => withMember(encounter, key, { out }))}
        >
          Out
        </Toggle>
        <Button
          repeats
          kind="quiet"
          icon="undo"
          label="Undo"
          disabled={!any.canUndo}
          onClick={() => any.undo()}
        />
      </div>
      <Vitals session={session} />
      <div class="turn-columns">
        <div class="stack">
          <Pool session={session} />
          <Weapons session={session} />
        </div>
        <div class="stack">
          <WoundBody session={session} />
          <WoundList session={session} />
          <Stamina session={session} />
        </div>
        <div class="stack">
          <Facts facts={facts.slice(0, fighting)} />
          <details>
            <summary>Skills and other rolls</summary>
            <Tests session={session} />
          </details>
          <a class="button" href={`${addressOf({ id })}/${key}/play`}>
            Manoeuvres, gear and journal
          </a>
        </div>
      </div>
      <RefusalNote session={any} step={key} />
    </section>
  );
}

/** Who was last chosen in each encounter, for coming back from another screen. */
const lastChosen = new Map<string, string>();

/** `#/npcs/ID/run`. */
export function Run({ saved }: { saved: Saved }) {
  const { id, value } = saved;
  const [chosenKey, setChosenKey] = useState(lastChosen.get(id));
  const fighters = value.members.flatMap((member) => {
    const session = sessionOf(id, member);
    return session ? [{ member, session }] : [];
  });
  const chosen = fighters.find(({ member }) => keyOf(member) === chosenKey) ?? fighters[0];
  const choose = (key: string) => {
    lastChosen.set(id, key);
    setChosenKey(key);
  };
  const healAll = () => {
    for (const { session } of fighters) session.set("condition", null);
    update(id, (encounter) => ({
      ...encounter,
      members: encounter.members.map((member) => ({ ...member, out: undefined })),
    }));
    toast("Everyone is healed, rested and back in the fight.", {
      label: "Undo",
      run: () => update(id, () => value),
    });
  };
  return (
    <PageFrame title={titleOf(saved)}>
      <div class="stack encounter">
        <div class="row">
          <h1 class="grow">{titleOf(saved)}</h1>
          <a class="button quiet" href={addressOf(saved)}>
            <Icon name="back" />
            Prepare
          </a>
        </div>
        <ul class="fighters" aria-label="The group">
          {fighters.map((fighter) => {
            const key = keyOf(fighter.member);
            return <Tile key={key} {...fighter} chosen={fighter === chosen} onChoose={() => choose(key)} />;
          })}
        </ul>
        {chosen ? (
          <Turn key={keyOf(chosen.member)} id={id} {...chosen} />
        ) : (
          <p class="empty">Nobody is in this encounter.</p>
        )}
        <p>
          <Button onClick={healAll}>Heal everyone</Button>
        </p>
      </div>
      <Printout saved={saved} />
    </PageFrame>
  );
}
