import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { count } from "../../lib/words";
import { discard, titleOf } from "../../store/bin";
import { Button } from "../../ui/button";
import { Clashes } from "../../ui/clashes";
import { Icon } from "../../ui/icon";
import { Menu } from "../../ui/menu";
import { PageFrame } from "../../ui/page";
import { UndoButtons } from "../../ui/undo-buttons";
import { addEncounter, change, offerUndo } from "./changing";
import { type FightProps, ofFight } from "./fight/asking";
import { Lines } from "./lines";
import { MemberCard } from "./member-card";
import { blockOf } from "./members";
import { addressOf, encounters, fileOf, membersOf, type Saved } from "./saved";

/** Seen only on paper. The engine escapes all that the GM wrote. */
export function Printout({ saved: { value } }: { saved: Saved }) {
  const html = useMemo(() => {
    const { name, seed, rules } = value;
    const blocks = membersOf(value).map((member) => blockOf(value, member));
    return ask("npc_page", { name, seed, rules, blocks }).result ?? "";
  }, [value]);
  return <div class="encounter-paper" dangerouslySetInnerHTML={{ __html: html }} />;
}

function moreFor({ saved, campaign }: FightProps) {
  const { doc, value } = saved;
  const { name } = value;
  const files = () =>
    membersOf(value)
      .map((member) => `${fileOf(value, member)}\n`)
      .join("");
  const duplicate = () =>
    navigate(addressOf(addEncounter({ ...value, name: `${titleOf(doc).slice(0, 190)} (copy)` }, doc.about)));
  const remove = () => {
    navigate(campaign?.address ?? "#/");
    discard(doc);
  };
  return [
    {
      label: "Download the characters",
      icon: "download",
      run: () => download(fileName(name || "npcs", "jsonl"), files()),
    },
    { label: "After the fight", icon: "list", run: () => navigate(`${addressOf(saved)}/after`) },
    { label: "Duplicate", icon: "copy", run: duplicate },
    { label: "Delete", icon: "trash", run: remove },
  ] as const;
}

/** `#/npcs/ID`. */
export function Prepare(fight: FightProps) {
  const { saved, campaign } = fight;
  const matchups = useMemo(
    () => (campaign?.party.length ? ask("fight", { ...ofFight(fight), part: "matchups" }).result : undefined),
    [JSON.stringify(saved.value.lines), campaign],
  );
  const { id, value } = saved;
  const members = membersOf(value);
  const kept = members.filter((member) => member.kept).length;
  const rest = members.length - kept;
  const rerollTheRest = () => offerUndo(id, change(id, { do: "reroll" }), `Replaced ${count(rest, "NPC")}.`);
  const naming = useMemo(() => ({}), []);
  return (
    <PageFrame title="Encounter">
      <div class="stack encounter">
        {campaign && (
          <p class="row">
            <a class="button quiet" href={campaign.address}>
              <Icon name="back" />
              {campaign.name}
            </a>
          </p>
        )}
        <div class="row">
          <h1 class="grow">Encounter</h1>
          <UndoButtons of={encounters.editing(id)} />
        </div>
        <Clashes editing={encounters.editing(id)} />
        <label class="field">
          <span>Name of the encounter</span>
          <input
            value={value.name}
            maxLength={190}
            autocomplete="off"
            placeholder="Ambush at the ford"
            onInput={({ currentTarget }) => change(id, { do: "settle", name: currentTarget.value }, naming)}
          />
        </label>
        <Lines saved={saved} />
        <div class="row ruled">
          {members.length > 0 && (
            <a class="button primary" href={`${addressOf(saved)}/run`}>
              <Icon name="shield" />
              Run the fight
            </a>
          )}
          <Button icon="print" disabled={members.length === 0} onClick={() => print()}>
            Print
          </Button>
          <Button repeats icon="dice" disabled={rest === 0} onClick={rerollTheRest}>
            {kept > 0 ? "Reroll the rest" : "Reroll all"}
          </Button>
          <span class="grow" />
          <Menu label="More for this encounter" items={() => [...moreFor(fight)]} />
        </div>
        <p role="status" class="hint">
          {count(members.length, "NPC")}
          {kept > 0 && `, ${kept} kept`}. Saved {campaign?.belonging.table ? "at the table and " : ""}in this
          browser, and in its backups.
        </p>
        <ul class="npcs">
          {members.map((member) => (
            <MemberCard key={member.id} saved={saved} member={member} matchups={matchups?.[member.id]} />
          ))}
        </ul>
        <p class="hint">
          An attack reads target number (damage, with the bonus added), where c is cutting, p piercing and b
          bludgeoning. A defence reads target number (guard), and armour c/p/b.
        </p>
      </div>
      <Printout saved={saved} />
    </PageFrame>
  );
}
