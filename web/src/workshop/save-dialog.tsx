import { dequal } from "dequal";
import { useMemo, useState } from "preact/hooks";
import { ask, openCharacter } from "../engine/engine";
import type { View } from "../engine/types";
import { verdictOf } from "../engine/verdict";
import { count, nameOr } from "../lib/words";
import { type Character as Entry, characters, storedSession } from "../store/characters";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { toast } from "../ui/toast";
import { Sentences } from "./changes";
import { changesSince, type Rules } from "./door";
import { editsFor } from "./edits";
import { freeName, type RuleSet, setDocuments } from "./sets";

/** What the new rules would do to one character that goes by the set. */
interface Impact {
  entry: Entry;
  /** Its rules have the set's name, but are not the set as it was saved. */
  strayed: boolean;
  verdict?: string;
  effects: string[];
}

function impactOn(entry: Entry, set: RuleSet, rules: Rules): Impact[] {
  // A character at a table goes by the table's rules.
  if (
    entry.about.card.game !== "swords" ||
    entry.about.address ||
    !entry.text.includes(JSON.stringify(set.name))
  )
    return [];
  const before = openCharacter(entry.text).result;
  const own = (before?.character as { rules?: Rules } | undefined)?.rules;
  if (!before || own?.name !== set.name) return [];
  const strayed = !dequal(own, set.value);
  const { result: after, error } = ask<View & { differences: { id: string; text: string }[] }>("edit", {
    character: entry.text,
    edits: editsFor(rules),
    force: true,
    differences: true,
  });
  if (error) return [{ entry, strayed: true, effects: [error.plain] }];
  const known = new Set(before.form.errors.map(({ message }) => message));
  const effects = [
    ...after.form.errors.flatMap(({ message }) => (known.has(message) ? [] : [message])),
    // The rules themselves are listed once, above all the characters.
    ...after.differences.flatMap(({ id, text }) => (/^rules\b/.test(id) ? [] : [text])),
  ];
  return [{ entry, strayed, verdict: verdictOf(after.form).text, effects }];
}

interface Props {
  set: RuleSet;
  draft: Rules;
  onSaved: () => void;
  onClose: () => void;
}

export function SaveDialog({ set, draft, onSaved, onClose }: Props) {
  const { rules, changes, impacts } = useMemo(() => {
    const rules = { ...draft, name: freeName(draft.name?.trim() ? draft.name.trim() : set.name, set.id) };
    const renamed = rules.name === set.name ? [] : [`The set is called ${rules.name}.`];
    return {
      rules,
      changes: [...renamed, ...(changesSince(set.value, rules).result ?? [])],
      impacts: characters.all().flatMap((entry) => impactOn(entry, set, rules)),
    };
  }, [draft]);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const follows = ({ entry, strayed }: Impact) => ticks[entry.id] ?? !strayed;

  const save = () => {
    setDocuments.change(set.id, { text: JSON.stringify(rules) });
    const moved = impacts
      .filter(follows)
      .filter(({ entry }) => storedSession(entry).result?.edit(editsFor(rules), { force: true }));
    onSaved();
    toast(
      `Saved ${rules.name}${moved.length > 0 ? `, and updated ${count(moved.length, "character")}` : ""}.`,
    );
  };
  return (
    <Dialog title="Save these rules" onClose={onClose}>
      {changes.length > 0 && <Sentences label="Changes since the last save" list={changes} />}
      <h3>Your characters under these rules</h3>
      {impacts.length === 0 && <p class="hint">None yet. Choose the rules on a character's first step.</p>}
      {impacts.map((impact) => (
        <div key={impact.entry.id} class="card stack tight">
          <Check checked={follows(impact)} onChange={(on) => setTicks({ ...ticks, [impact.entry.id]: on })}>
            Update <strong>{nameOr(impact.entry.about.card.name)}</strong>{" "}
            <span class="tag">{impact.verdict}</span>
          </Check>
          {impact.strayed && (
            <p class="hint">It has another version of these rules, which updating replaces.</p>
          )}
          {impact.effects.length > 0 ? (
            <Sentences label={`Effects on ${nameOr(impact.entry.about.card.name)}`} list={impact.effects} />
          ) : (
            <p class="hint">Nothing changes for this character.</p>
          )}
        </div>
      ))}
      <p class="hint">A table keeps the rules that it has, until you choose these again in its settings.</p>
      <div class="row">
        <Button kind="primary" onClick={save}>
          Save
        </Button>
        <Button kind="quiet" onClick={onClose}>
          Keep editing
        </Button>
      </div>
    </Dialog>
  );
}
