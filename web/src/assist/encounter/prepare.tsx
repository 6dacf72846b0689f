import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { count } from "../../lib/words";
import { discard } from "../../store/bin";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Menu } from "../../ui/menu";
import { PageFrame } from "../../ui/page";
import { toast } from "../../ui/toast";
import { blockOf, commandFor, update, withRerolled } from "./drawing";
import { Lines } from "./lines";
import { MemberCard } from "./member-card";
import { addressOf, encounters, keyOf, type Saved, titleOf } from "./saved";

/** Seen only on paper. The engine escapes all that the GM wrote. */
export function Printout({ saved: { name, value } }: { saved: Saved }) {
  const { seed, rules, members } = value;
  const html = useMemo(
    () => ask<string>("npc_page", { name, seed, rules, blocks: members.map(blockOf) }).result ?? "",
    [name, seed, rules, members],
  );
  return <div class="encounter-paper" dangerouslySetInnerHTML={{ __html: html }} />;
}

function showCommand(saved: Saved): void {
  const { rules, members } = saved.value;
  const isUsual = Object.entries(rules).every(([key, value]) => key === "edition" && value === "beta-2.0");
  const rulesFile = isUsual ? undefined : "rules.json";
  const changed = members.filter((member) => member.changed).map((member) => blockOf(member).name);
  showDialog(
    "The same group on the command line",
    <>
      <CopyField label="Command" text={commandFor(saved, rulesFile)} />
      {changed.length > 0 && (
        <p>It draws anew those that you changed, or kept from other settings: {changed.join(", ")}.</p>
      )}
      {rulesFile && (
        <p>
          <Button icon="download" onClick={() => download(rulesFile, JSON.stringify(rules, null, 2))}>
            Download {rulesFile}
          </Button>
        </p>
      )}
    </>,
  );
}

function moreFor(saved: Saved) {
  const { name, value } = saved;
  const files = () => value.members.map(({ text }) => `${text.replace(/\n */g, "")}\n`).join("");
  const duplicate = () =>
    navigate(
      addressOf(
        encounters.add({ name: `${titleOf(saved)} (copy)`, value: { ...value, untouched: undefined } }),
      ),
    );
  const remove = () => {
    navigate("#/");
    discard(saved.doc);
  };
  return [
    {
      label: "Download the characters",
      icon: "download",
      run: () => download(fileName(name || "npcs", "jsonl"), files()),
    },
    { label: "Show the command", icon: "list", run: () => showCommand(saved) },
    { label: "Duplicate", icon: "copy", run: duplicate },
    { label: "Delete", icon: "trash", run: remove },
  ] as const;
}

/** `#/npcs/ID`. */
export function Prepare({ saved }: { saved: Saved }) {
  const { id, value } = saved;
  const kept = value.members.filter((member) => member.kept).length;
  const rest = value.members.length - kept;
  const rerollTheRest = () => {
    update(id, (encounter) => withRerolled(encounter, (member) => !member.kept));
    toast(`Replaced ${count(rest, "NPC")}.`, { label: "Undo", run: () => update(id, () => value) });
  };
  return (
    <PageFrame title="Encounter">
      <div class="stack encounter">
        <h1>Encounter</h1>
        <label class="field">
          <span>Name of the encounter</span>
          <input
            value={saved.name}
            maxLength={190}
            autocomplete="off"
            placeholder="Ambush at the ford"
            onInput={({ currentTarget }) => update(id, (encounter) => encounter, currentTarget.value)}
          />
        </label>
        <Lines saved={saved} />
        <div class="row ruled">
          {value.members.length > 0 && (
            <a class="button primary" href={`${addressOf(saved)}/run`}>
              <Icon name="shield" />
              Run the fight
            </a>
          )}
          <Button icon="print" disabled={value.members.length === 0} onClick={() => print()}>
            Print
          </Button>
          <Button icon="dice" disabled={rest === 0} onClick={rerollTheRest}>
            {kept > 0 ? "Reroll the rest" : "Reroll all"}
          </Button>
          <span class="grow" />
          <Menu label="More for this encounter" items={() => [...moreFor(saved)]} />
        </div>
        <p role="status" class="hint">
          {count(value.members.length, "NPC")}
          {kept > 0 && `, ${kept} kept`}. Saved in this browser, and in its backups.
        </p>
        <ul class="npcs">
          {value.members.map((member) => (
            <MemberCard key={keyOf(member)} id={id} member={member} />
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
