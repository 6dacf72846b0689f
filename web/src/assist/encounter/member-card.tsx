import { useState } from "preact/hooks";
import type { EncounterMember, StatBlock } from "../../engine/types";
import { navigate } from "../../lib/router";
import { count, nameOr } from "../../lib/words";
import { addressOf as addressOfCharacter, asAnother, keep } from "../../store/characters";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Check, TextField } from "../../ui/fields";
import { Menu } from "../../ui/menu";
import { change, offerUndo } from "./changing";
import { blockOf, sessionOf } from "./members";
import { addressOf, type Saved } from "./saved";

export const Facts = ({ facts }: Pick<StatBlock, "facts">) => (
  <dl class="npc-facts">
    {facts.map(({ label, value, note }, index) => (
      <div key={index}>
        <dt>{label}</dt>
        <dd>
          {value} {note && <span class="hint">{note}</span>}
        </dd>
      </div>
    ))}
  </dl>
);

interface Props {
  saved: Saved;
  member: EncounterMember;
}

function Renaming({ saved, member, onClose }: Props & { onClose: () => void }) {
  const session = sessionOf(saved.id, member);
  if (!session) return null;
  const close = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form class="stack" onSubmit={close}>
        <TextField session={session} field="name" label="Name" value={session.view.form.name} />
        <p>
          <Button kind="primary" submit>
            Done
          </Button>
        </p>
      </form>
    </Dialog>
  );
}

/** `matchups` has a sentence for each of the party. */
export function MemberCard({ saved, member, matchups = [] }: Props & { matchups?: string[] }) {
  const [renaming, setRenaming] = useState(false);
  const { id } = saved;
  const block = blockOf(saved.value, member);
  const name = nameOr(block.name);
  const builder = `${addressOf(saved)}/${member.id}`;
  const reroll = () => offerUndo(id, change(id, { do: "reroll", member: member.id }), `${name} is replaced.`);
  const remove = () => offerUndo(id, change(id, { do: "remove", member: member.id }), `${name} is removed.`);
  const copyToRoster = () => {
    const view = sessionOf(id, member)?.view;
    if (view) navigate(addressOfCharacter(keep(asAnother(view), { campaign: "" })));
  };
  return (
    <li class="card npc">
      <div class="row">
        <h2 class="grow">{name}</h2>
        <Menu
          label={`More for ${name}`}
          items={() => [
            { label: "Rename", icon: "quill", run: () => setRenaming(true) },
            { label: "Edit in the builder", icon: "sheet", run: () => navigate(builder) },
            { label: "Copy to my characters", icon: "copy", run: copyToRoster },
            { label: "Remove", icon: "trash", run: remove },
          ]}
        />
      </div>
      <p class="hint">
        {block.summary} {block.errors > 0 && <a href={builder}>{count(block.errors, "thing")} to fix</a>}
      </p>
      {matchups.length > 0 && (
        <ul class="plain-list" aria-label={`${name} against the party`}>
          {matchups.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      )}
      <Facts facts={block.facts} />
      <div class="row">
        <Check
          checked={!!member.kept}
          onChange={(kept) => change(id, { do: "mark", member: member.id, kept })}
        >
          Keep<span class="unseen"> {name}</span>
        </Check>
        <span class="grow" />
        <Button kind="quiet" icon="dice" label={`Reroll ${name}`} onClick={reroll}>
          Reroll
        </Button>
      </div>
      {renaming && <Renaming saved={saved} member={member} onClose={() => setRenaming(false)} />}
    </li>
  );
}
