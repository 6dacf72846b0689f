import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Edit, Entry, JournalLine } from "../engine/types";
import { count } from "../lib/words";
import { Button } from "../ui/button";
import { Select } from "../ui/fields";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { Input, typedNumber } from "../ui/taps";
import { EditDialog } from "./controls";
import { FoldOffer } from "./fold";
import { answerOf } from "./record";
import type { PlayProps } from "./types";
import { useTyped } from "./typed";

const labels = {
  arc: "Arc points",
  points: "Saved proficiency points",
  amount: "Amount, with a minus if spent",
  count: "How many",
  paid: "Paid",
  received: "Received",
  detail: "Detail",
  date: "Date",
  note: "Note",
};
type Key = keyof typeof labels;

const textOf = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** What else a slip of the finger could have meant: another attribute, skill or proficiency. */
function othersLike(session: PlayProps["session"], { do: deed, field = "" }: Entry) {
  const group = /^(attributes|skills|proficiencies)\./.exec(field)?.[0];
  if (deed !== "advance" || !group) return [];
  const { groups } = answerOf(session.ask("play_advances"));
  return Object.values(groups)
    .flat()
    .filter(({ entry, names }) => !names && entry.field !== field && entry.field.startsWith(group))
    .map(({ entry, name }) => ({ id: entry.field, name }));
}

/** A later advance keeps its price, but reaches another level once an earlier one is gone. */
function rewordings(before: JournalLine[], now: JournalLine[]): string[] {
  return before.flatMap(({ entry, text }) => {
    const line = entry.do === "advance" && now.find((other) => other.entry.id === entry.id);
    return line && line.text !== text ? `“${text}” is now “${line.text}”, at the same price.` : [];
  });
}

interface CorrectionProps extends PlayProps {
  line: JournalLine;
  /** The other lines that are shown. */
  rest: JournalLine[];
  onClose: () => void;
}

function Correction({ session, line, rest, onClose }: CorrectionProps) {
  const { entry, fields } = line;
  const [field = "", ...earlier] = fields;
  const [typed, setTyped] = useTyped<Partial<Record<Key | "field", string>>>(session, [line.entry], {});
  const [others] = useState(() => othersLike(session, entry));
  const keys = (Object.keys(labels) as Key[]).filter((key) => [...line.keys, "date", "note"].includes(key));
  const shown = (key: Key) => textOf(key === "count" && earlier.length > 0 ? line.count : entry[key]);
  const strike = (struck: string[]) => struck.map((field): Edit => ({ field, value: null }));
  // Only what was typed, so that a change from elsewhere to another key stands. A run of shots becomes one entry.
  const edits = (): Edit[] => {
    const changes = Object.entries(typed).map(([key, text]): Edit => ({
      field: `${field}.${key}`,
      value: !text.trim() ? null : ["arc", "points", "count"].includes(key) ? typedNumber(text) : text,
    }));
    if (earlier.length === 0 || changes.length === 0) return changes;
    return [...strike(earlier), { field: `${field}.count`, value: line.count }, ...changes];
  };
  const tell = (...deed: string[]) => {
    const { entries } = answerOf(session.ask("play_journal", { count: rest.length + 1 }));
    const sentences = [...deed, ...rewordings(rest, entries)];
    if (sentences.length > 0) toast(sentences.join(" "));
  };
  const remove = () => {
    onClose();
    if (session.edit(strike(fields))) tell(`Struck out: ${line.text}.`);
  };
  return (
    <EditDialog
      session={session}
      title={line.text}
      action="Save"
      edits={edits}
      onClose={() => {
        tell();
        onClose();
      }}
      others={
        <Button icon="trash" onClick={remove}>
          Strike it out
        </Button>
      }
    >
      {line.error && <Notice tone="error">{line.error}</Notice>}
      <p class="hint">
        After this you had {count(line.arc_left, "arc point")} and {line.purse}.
      </p>
      {others.length > 0 && (
        <Select
          label="Raised instead"
          value={typed.field ?? entry.field ?? ""}
          options={[{ id: entry.field ?? "", name: "No other" }, ...others]}
          onChange={(field) => setTyped({ ...typed, field })}
        />
      )}
      {keys.map((key) => (
        <Input
          key={key}
          label={labels[key]}
          value={typed[key] ?? shown(key)}
          onInput={(text) => setTyped({ ...typed, [key]: text })}
        />
      ))}
    </EditDialog>
  );
}

/** A date that the app wrote, in the reader's style. Any other, such as one of the game's world, stays as typed. */
const dayText = (date: string) =>
  /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date))
    ? new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" })
    : date;

const page = 40;
const worthFolding = 500;

/** The history, latest first. */
export function JournalPage({ session }: PlayProps) {
  const [wanted, setWanted] = useState(page);
  const [open, setOpen] = useState<JournalLine>();
  const { total, entries, earlier, foldable } = answerOf(session.ask("play_journal", { count: wanted }));
  if (total === 0)
    return (
      <p class="empty">
        Nothing has happened yet. Arc points, advances, money and gear are written here as they come and go.
      </p>
    );
  return (
    <section class="stack tight" aria-label="Journal">
      <p class="hint">Tap an entry to correct it, or to strike it out.</p>
      <ol class="play-lines">
        {entries.map((line, at) => {
          const date = textOf(line.entry.date);
          return (
            <Fragment key={line.fields.at(-1)}>
              {date && date !== entries[at - 1]?.entry.date && <li class="eyebrow">{dayText(date)}</li>}
              <li>
                <button type="button" class="play-line" onClick={() => setOpen(line)}>
                  <span>{line.text}</span>{" "}
                  <strong class={line.cost.startsWith("+") ? "tag spent" : "tag"}>
                    {line.cost.replaceAll("-", "−")}
                  </strong>
                  {line.entry.note && <span class="hint">{line.entry.note}</span>}
                  {line.error && <span class="reason over">{line.error}</span>}
                </button>
              </li>
            </Fragment>
          );
        })}
      </ol>
      {earlier > 0 && (
        <Button onClick={() => setWanted(entries.length + 5 * page)}>Show earlier entries</Button>
      )}
      {foldable >= worthFolding && <FoldOffer session={session} />}
      {open && (
        <Correction
          session={session}
          line={open}
          rest={entries.filter(({ entry }) => entry.id !== open.entry.id)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
