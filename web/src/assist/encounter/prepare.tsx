import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { download, fileName } from "../../lib/files";
import { navigate } from "../../lib/router";
import { count } from "../../lib/words";
import { discard, titleOf } from "../../store/bin";
import { Button } from "../../ui/button";
import { Clashes } from "../../ui/clashes";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Menu } from "../../ui/menu";
import { PageFrame } from "../../ui/page";
import { toast } from "../../ui/toast";
import { UndoButtons } from "../../ui/undo-buttons";
import { addEncounter, change, offerUndo } from "./changing";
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

function showCommand({ doc, value }: Saved): void {
  const { result, error } = ask("encounter", { encounter: doc.text, command: true });
  if (error) {
    toast(error.plain);
    return;
  }
  const { text, rules_file: rulesFile, others } = result;
  const { rules } = value;
  const changed = membersOf(value).flatMap((member) =>
    others.includes(member.id) ? blockOf(value, member).name : [],
  );
  showDialog(
    "The same group on the command line",
    <>
      <CopyField label="Command" text={text} />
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
  const { doc, value } = saved;
  const { name } = value;
  const files = () =>
    membersOf(value)
      .map((member) => `${fileOf(value, member)}\n`)
      .join("");
  const duplicate = () =>
    navigate(addressOf(addEncounter({ ...value, name: `${titleOf(doc).slice(0, 190)} (copy)` })));
  const remove = () => {
    navigate("#/");
    discard(doc);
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
  const members = membersOf(value);
  const kept = members.filter((member) => member.kept).length;
  const rest = members.length - kept;
  const rerollTheRest = () => offerUndo(id, change(id, { do: "reroll" }), `Replaced ${count(rest, "NPC")}.`);
  const naming = useMemo(() => ({}), []);
  return (
    <PageFrame title="Encounter">
      <div class="stack encounter">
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
          <Menu label="More for this encounter" items={() => [...moreFor(saved)]} />
        </div>
        <p role="status" class="hint">
          {count(members.length, "NPC")}
          {kept > 0 && `, ${kept} kept`}. Saved in this browser, and in its backups.
        </p>
        <ul class="npcs">
          {members.map((member) => (
            <MemberCard key={member.id} saved={saved} member={member} />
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
