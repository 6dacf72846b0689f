import { useState } from "preact/hooks";
import { navigate } from "../../lib/router";
import { count, nameOr } from "../../lib/words";
import { addressOf as addressOfCharacter, asAnother, keep } from "../../store/characters";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Check, TextField } from "../../ui/fields";
import { Menu } from "../../ui/menu";
import { toast } from "../../ui/toast";
import { type Block, blockOf, update, withMember, withRerolled } from "./drawing";
import { addressOf, keyOf, type Member } from "./saved";
import { sessionOf } from "./sessions";

export const Facts = ({ facts }: Pick<Block, "facts">) => (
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
  id: string;
  member: Member;
}

function Renaming({ id, member, onClose }: Props & { onClose: () => void }) {
  const session = sessionOf(id, member);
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

export function MemberCard({ id, member }: Props) {
  const [renaming, setRenaming] = useState(false);
  const block = blockOf(member);
  const name = nameOr(block.name);
  const key = keyOf(member);
  const builder = `${addressOf({ id })}/${key}`;
  const reroll = () => {
    update(id, (encounter) => withRerolled(encounter, (other) => keyOf(other) === key));
    toast(`${name} is replaced.`, {
      label: "Undo",
      run: () => update(id, (encounter) => withMember(encounter, key, member)),
    });
  };
  const copyToRoster = () => {
    const view = sessionOf(id, member)?.view;
    if (view) navigate(addressOfCharacter(keep(asAnother(view))));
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
          ]}
        />
      </div>
      <p class="hint">
        {block.summary} {block.errors > 0 && <a href={builder}>{count(block.errors, "thing")} to fix</a>}
      </p>
      <Facts facts={block.facts} />
      <div class="row">
        <Check
          checked={!!member.kept}
          onChange={(kept) => update(id, (encounter) => withMember(encounter, key, { kept }))}
        >
          Keep<span class="unseen"> {name}</span>
        </Check>
        <span class="grow" />
        <Button kind="quiet" icon="dice" label={`Reroll ${name}`} onClick={reroll}>
          Reroll
        </Button>
      </div>
      {renaming && <Renaming id={id} member={member} onClose={() => setRenaming(false)} />}
    </li>
  );
}
