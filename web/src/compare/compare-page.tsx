import { useMemo, useState } from "preact/hooks";
import { ask } from "../engine/engine";
import { navigate } from "../lib/router";
import { count } from "../lib/words";
import { addressOf, type Card, type Character, characters } from "../store/characters";
import { Duel } from "../swords";
import { byGroup, type Difference } from "../ui/differences";
import { Check, Select } from "../ui/fields";
import { Notice } from "../ui/notice";
import { DeadEnd, PageFrame } from "../ui/page";
import "./compare.css";

type Entry = Character & Card;

const nameOf = (entry: Entry) => entry.name || "Unnamed";

/** Characters of one name are told apart by what they are, and then by number. */
function optionsFor(entries: Entry[]) {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const shared = entries.some((other) => other !== entry && nameOf(other) === nameOf(entry));
    const name = shared && entry.summary ? `${nameOf(entry)}, ${entry.summary}` : nameOf(entry);
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return { id: entry.id, name: number > 1 ? `${name} (${number})` : name };
  });
}

const Value = ({ text }: { text: string }) => <td>{text || <span class="hint">none</span>}</td>;

function Table({ caption, lines, pair }: { caption: string; lines: Difference[]; pair: Entry[] }) {
  if (lines.length === 0) return null;
  return (
    <table class="differing">
      <caption>
        <h2>{caption}</h2>
      </caption>
      <thead>
        <tr>
          <td />
          {pair.map((entry, side) => (
            <th key={side} scope="col">
              <a href={addressOf(entry)}>{nameOf(entry)}</a>
            </th>
          ))}
        </tr>
      </thead>
      {byGroup(lines).map(([group, members], place) => (
        <tbody key={group}>
          {(place > 0 || members.length > 1 || members[0]?.label !== group) && (
            <tr class="group">
              <th scope="rowgroup" colSpan={3}>
                {group}
              </th>
            </tr>
          )}
          {members.map(({ id, label, before, after, changed }) => (
            <tr key={id} class={changed ? "changed" : undefined}>
              <th scope="row">{label}</th>
              <Value text={before} />
              <Value text={after} />
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Comparison({ left, right }: { left: Entry; right: Entry }) {
  const [all, setAll] = useState(false);
  const { result, error } = useMemo(
    () => ask("diff", { before: left.text, after: right.text, all: true }),
    [left.text, right.text],
  );
  if (error)
    return (
      <Notice tone="error">
        <p>These two cannot be compared. {error.plain}</p>
      </Notice>
    );
  const changed = result.filter((line) => line.changed);
  const lines = all ? result : changed;
  return (
    <>
      {left.game === "swords" && (
        <Duel
          left={{ name: nameOf(left), text: left.text }}
          right={{ name: nameOf(right), text: right.text }}
        />
      )}
      <div class="row">
        <p class="grow" role="status">
          {changed.length === 0 ? "They are the same." : `${count(changed.length, "difference")}.`}
        </p>
        <Check checked={all} onChange={setAll}>
          Also show what is the same
        </Check>
      </div>
      <div class={all ? "comparisons marked" : "comparisons"}>
        <Table caption="On the sheet" lines={lines.filter(({ effect }) => effect)} pair={[left, right]} />
        <Table caption="Choices" lines={lines.filter(({ effect }) => !effect)} pair={[left, right]} />
      </div>
    </>
  );
}

/** `#/compare/LEFT/RIGHT`, by their ids on the roster. Either may be left out. */
export function ComparePage({ path: [leftId, rightId] }: { path: string[] }) {
  const latestFirst = characters.all().map((character) => ({ ...character, ...character.about.card }));
  const rivalsOf = (entry: Entry) =>
    latestFirst.filter(({ id, game }) => game === entry.game && id !== entry.id);
  const comparable = latestFirst.filter((entry) => rivalsOf(entry).length > 0);
  const left = comparable.find(({ id }) => id === leftId) ?? comparable[0];
  const rivals = left ? rivalsOf(left) : [];
  const right = rivals.find(({ id }) => id === rightId) ?? rivals[0];
  if (!left || !right)
    return (
      <DeadEnd title="Nothing to compare">
        <p>It takes two characters of the same game.</p>
      </DeadEnd>
    );
  const show = (one: string, other: string) => navigate(`#/compare/${one}/${other}`, { replace: true });
  const options = optionsFor(comparable);
  return (
    <PageFrame title="Compare two characters">
      <h1>Compare two characters</h1>
      <div class="compared">
        <Select
          label="First character"
          value={left.id}
          options={options}
          onChange={(id) => show(id, id === right.id ? left.id : right.id)}
        />
        <Select
          label="Second character"
          value={right.id}
          options={options.filter(({ id }) => rivals.some((rival) => rival.id === id))}
          onChange={(id) => show(left.id, id)}
        />
      </div>
      <Comparison left={left} right={right} />
    </PageFrame>
  );
}
