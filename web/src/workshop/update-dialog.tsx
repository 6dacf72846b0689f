// Brings a set's changes to the characters that have a copy of it.
import { useMemo, useState } from "preact/hooks";
import { ask, openCharacter } from "../engine/engine";
import { verdictOf } from "../engine/verdict";
import { count, nameOr } from "../lib/words";
import { versions } from "../store/browser";
import { type Character, characters } from "../store/characters";
import { type Merged, parsed } from "../store/document";
import { Button } from "../ui/button";
import { ClashList } from "../ui/clashes";
import { Dialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { toast } from "../ui/toast";
import { Sentences } from "./changes";
import { asCopied, updateOf, withSettled } from "./copies";
import { changesSince, type Rules } from "./door";
import { editsFor } from "./edits";
import { isSameRules, type RuleSet } from "./sets";

interface Follower {
  character: Character;
  copy: Rules;
  base: Rules;
}

function followersOf(set: RuleSet, all: Character[]): Follower[] {
  // A character at a table goes by the table's rules.
  const likely = all.filter(({ text, about }) => !about.address && text.includes(set.id));
  return likely.flatMap((character) => {
    const copy = parsed(character.text).rules as Rules | undefined;
    return copy?.id === set.id ? [{ character, copy, base: asCopied(set, copy) }] : [];
  });
}

/** What the new rules would do to a character. There is no `text` where it could not be read under them. */
function impactOn({ text }: Character, rules: Rules): { text?: string; verdict?: string; effects: string[] } {
  const { result: after, error } = ask("edit", {
    character: text,
    edits: editsFor(rules),
    force: true,
    differences: true,
  });
  if (error) return { effects: [error.plain] };
  const known = new Set(openCharacter(text).result?.form.errors.map(({ message }) => message));
  const effects = [
    ...after.form.errors.flatMap(({ message }) => (known.has(message) ? [] : [message])),
    // The rules themselves are listed apart.
    ...(after.differences ?? []).flatMap(({ id, text }) => (/^rules\b/.test(id) ? [] : [text])),
  ];
  return { text: after.text, verdict: verdictOf(after.form).text, effects };
}

const rowOf = (follower: Follower, update: Merged) => ({
  ...follower,
  update,
  changes: changesSince(follower.copy, parsed(update.text)),
  impact: impactOn(follower.character, parsed(update.text)),
  ticked: true,
});

function UpdateDialog({
  set,
  followers,
  onClose,
}: {
  set: RuleSet;
  followers: Follower[];
  onClose: () => void;
}) {
  const [rows, setRows] = useState(() =>
    followers.flatMap((follower) => {
      const update = updateOf(set, follower.copy, follower.base);
      return update ? [rowOf(follower, update)] : [];
    }),
  );
  type Row = (typeof rows)[number];
  const replace = (row: Row, next: Row) => setRows(rows.map((other) => (other === row ? next : other)));
  const chosen = rows.filter(({ ticked, impact }) => ticked && impact.text);
  const apply = () => {
    versions.note(set.doc, set.doc.text);
    for (const { character, impact } of chosen)
      characters
        .editing(character.id)
        .edit({ merge: { base: character.text, theirs: impact.text ?? character.text } });
    onClose();
    toast(`Updated ${count(chosen.length, "character")}.`);
  };
  return (
    <Dialog title="Update your characters" onClose={onClose}>
      {rows.map((row, at) => {
        const { character, update, changes, impact } = row;
        const name = nameOr(character.about.card.name);
        const isRepeat = changes.join() === rows[at - 1]?.changes.join();
        return (
          <div key={character.id} class="stack tight">
            {changes.length > 0 && !isRepeat && <Sentences label="Changes to the rules" list={changes} />}
            <div class="card stack tight">
              <Check checked={chosen.includes(row)} onChange={(ticked) => replace(row, { ...row, ticked })}>
                Update <strong>{name}</strong> <span class="tag">{impact.verdict}</span>
              </Check>
              {update.clashes.length > 0 && (
                <p>Its own rules disagree with the set. They stay, unless you choose.</p>
              )}
              <ClashList
                clashes={update.clashes}
                settle={(clash, side) => replace(row, rowOf(row, withSettled(update, clash, side)))}
              />
              {impact.effects.length > 0 ? (
                <Sentences label={`Effects on ${name}`} list={impact.effects} />
              ) : (
                <p class="hint">Nothing changes on this character's sheet.</p>
              )}
            </div>
          </div>
        );
      })}
      <p class="hint">A table or an encounter offers the update beside its own rules.</p>
      <div class="row">
        <Button kind="primary" disabled={chosen.length === 0} onClick={apply}>
          Update {count(chosen.length, "character")}
        </Button>
        <Button kind="quiet" onClick={onClose}>
          Not now
        </Button>
      </div>
    </Dialog>
  );
}

/** Shown while a character has an older copy of the set. */
export function UpdateButton({ set }: { set: RuleSet }) {
  const [isOpen, setOpen] = useState(false);
  const all = characters.all();
  const causes = [versions.of(set.doc)[0]?.mark, ...all.map(({ id, updated }) => `${id} ${updated}`)].join();
  const followers = useMemo(() => followersOf(set, all), [causes]);
  const behind = useMemo(
    // An exact copy needs no merge to tell.
    () =>
      followers.filter(({ copy, base }) =>
        isSameRules(base, copy) ? !isSameRules(copy, set.value) : updateOf(set, copy, base),
      ),
    [followers, set.value],
  );
  if (behind.length === 0) return null;
  return (
    <>
      <Button
        kind="primary"
        label={`Update ${count(behind.length, "character")}…`}
        onClick={() => setOpen(true)}
      >
        Update…
      </Button>
      {isOpen && <UpdateDialog set={set} followers={behind} onClose={() => setOpen(false)} />}
    </>
  );
}
