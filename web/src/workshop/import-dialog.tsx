import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/engine";
import type { Reply } from "../engine/types";
import { useDraft } from "../store/draft";
import { chooseFiles, mebibyte } from "../lib/files";
import { count, messageOf } from "../lib/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { LongList } from "../ui/long-list";
import { Notice } from "../ui/notice";
import { BadCells } from "./bad-cells";
import { Sentences } from "./changes";
import { type Column, type ImportedRow, type Overview, type Rules, type TableInfo } from "./door";
import { cellsIn, type ReadCells, readSpreadsheet } from "./read-cells";

interface Props {
  info: TableInfo;
  columns: Column[];
  rules: Rules;
  onImport: (overview: Overview, summary: string) => void;
  onClose: () => void;
}

type Preview = Overview & { rows: ImportedRow[] };

/** A pause in typing, in milliseconds, after which the cells are read. */
const pause = 250;

interface Reading {
  text: string;
  cells?: ReadCells;
  reply: Reply<Preview>;
}

const refusal = (message: string): Reply<Preview> => ({
  error: { kind: "unreadable", message, plain: message, problems: [{ path: "", message, plain: message }] },
});

function reading(text: string, rules: Rules, table: string): Reading {
  if (text.length > mebibyte) return { text, reply: refusal("That is more than the limit of 1 MiB.") };
  const cells = cellsIn(
    text,
    (rows) => ask("rules_columns", { table, cells: JSON.stringify(rows) }).result ?? 0,
  );
  const { rows, broken } = cells;
  return { text, cells, reply: ask("rules_import", { rules, table, cells: JSON.stringify(rows), broken }) };
}

const drawRow = ({ number, name, outcome, summary }: ImportedRow) => (
  <li class="rule-row">
    <span class="check tag">{number}</span>
    <div>
      <strong>{name}</strong> <span class="tag">{outcome === "added" ? "new" : "changed"}</span>
      <p class="hint">{summary}</p>
    </div>
  </li>
);

export function ImportDialog({ info, columns, rules, onImport, onClose }: Props) {
  const [text = "", setText] = useDraft<string>(`cells.${info.key}`);
  const [read, setRead] = useState<Reading>();
  useEffect(() => {
    const timer = setTimeout(() => {
      setRead(text.trim() ? reading(text, rules, info.key) : undefined);
    }, pause);
    return () => clearTimeout(timer);
  }, [text, rules]);
  const open = async () => {
    const [file] = await chooseFiles();
    if (!file) return;
    try {
      setText(await readSpreadsheet(file));
    } catch (error) {
      setRead({ text, reply: refusal(`${file.name}: ${messageOf(error)}`) });
    }
  };

  const { result, error } = read?.reply ?? {};
  const rows = useMemo(() => result?.rows.filter(({ outcome }) => outcome !== "same") ?? [], [result]);
  const added = rows.filter(({ outcome }) => outcome === "added").length;
  const summary = `${count(added, "row")} added, ${rows.length - added} changed, ${(result?.rows.length ?? 0) - rows.length} as before.`;
  return (
    <Dialog title={`${info.label} from a spreadsheet`} onClose={onClose}>
      <label class="field">
        <span>Paste cells, with their headings</span>
        <textarea
          class="pasted"
          rows={5}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <details>
        <summary>The headings that Muster knows</summary>
        <p class="hint">
          In any order: {columns.map(({ label }) => label).join(", ")}. A row with a name that is there
          already changes that row. An empty cell leaves a value as it is, and a dash takes it away.
        </p>
      </details>
      <div class="row">
        <Button icon="open" onClick={() => void open()}>
          Open a CSV file
        </Button>
        {result && rows.length > 0 && (
          <Button
            kind="primary"
            disabled={read?.text !== text}
            onClick={() => {
              setText(undefined);
              onClose();
              onImport(result, summary);
            }}
          >
            Import {count(rows.length, "row")}
          </Button>
        )}
      </div>
      <div role="status" class="stack tight">
        {error && (
          <Notice tone="error">
            <BadCells problems={error.problems} text={text} cells={read?.cells} onChange={setText} />
            <p>Nothing is imported until every cell can be read.</p>
          </Notice>
        )}
        {result?.notes && result.notes.length > 0 && (
          <Notice tone="warning">
            <Sentences label="Notes" list={result.notes} />
          </Notice>
        )}
        {result && <p>Preview: {summary}</p>}
      </div>
      {rows.length > 0 && (
        <LongList
          class="rule-rows whole"
          label="Preview"
          rows={rows}
          keyOf={({ number }) => String(number)}
          draw={drawRow}
        />
      )}
    </Dialog>
  );
}
