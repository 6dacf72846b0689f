import { useMemo, useRef, useState } from "preact/hooks";
import { count, matches } from "../lib/words";
import { Button } from "../ui/button";
import { Check } from "../ui/fields";
import { LongList } from "../ui/long-list";
import { SearchBox } from "../ui/search-box";
import { toast } from "../ui/toast";
import {
  type Overview,
  type Row,
  type RowChange,
  type Rules,
  type Table,
  type TableInfo,
  tableOf,
  withRow,
} from "./door";
import { ImportDialog } from "./import-dialog";
import { type Opened, RowDialog } from "./row-dialog";
import { downloadTable } from "./spreadsheet";

interface Props {
  setName: string;
  info: TableInfo;
  rules: Rules;
  onChange: (overview: Overview) => void;
  /** Says what was done, and offers to take back the last change. */
  withUndo: (text: string) => void;
}

const marks = { book: "", changed: "changed", added: "yours", banned: "not allowed" };

function replaced(table: Table, id: string | undefined, row: Row | null): Table {
  if (id) return { ...table, rows: table.rows.flatMap((each) => (each.id === id ? (row ?? []) : each)) };
  return { ...table, rows: row ? [...table.rows, row] : table.rows };
}

export function TableView({ setName, info, rules, onChange, withUndo }: Props) {
  // A change of one row is put into the list that is there, since a catalogue may have thousands.
  const known = useRef(new WeakMap<Rules, Table>()).current;
  const table = useMemo(() => known.get(rules) ?? tableOf(rules, info.key).result, [rules]);
  const [search, setSearch] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(false);
  const [opened, setOpened] = useState<Opened>();
  const [importing, setImporting] = useState(false);
  const rows = useMemo(() => {
    const found = (table?.rows ?? []).filter(
      ({ name, state }) => (!onlyChanged || state !== "book") && (!search || matches(search, name)),
    );
    return [
      ...found.filter(({ state }) => state === "added"),
      ...found.filter(({ state }) => state !== "added"),
    ];
  }, [table, search, onlyChanged]);
  if (!table) return null;

  const apply = (change: RowChange) => {
    const { result, error } = withRow(rules, info.key, change);
    if (error) return error;
    const before = table.rows.find(({ id }) => id === change.id);
    known.set(result.rules, replaced(table, change.id, result.row));
    onChange(result);
    if (!change.id) {
      setSearch("");
      toast(`Added ${result.row?.name ?? ""}.`);
    } else if (change.do && (before?.state === "added" || before?.state === "changed")) {
      withUndo(
        before.state === "added" ? `Deleted ${before.name}.` : `Your changes to ${before.name} are gone.`,
      );
    }
    return undefined;
  };
  const allow = (row: Row, box: HTMLInputElement) => {
    const failure = apply({ do: box.checked ? "restore" : "ban", id: row.id });
    if (!failure) return;
    box.checked = !box.checked;
    toast(`${row.name} is still needed. ${failure.plain}`);
  };
  const draw = (row: Row) => (
    <li class={`rule-row ${row.state}`}>
      {row.fixed || row.state === "added" ? (
        <span class="check" />
      ) : (
        <label class="check">
          <input
            type="checkbox"
            aria-label={`Allow ${row.name}`}
            checked={row.state !== "banned"}
            onChange={({ currentTarget }) => allow(row, currentTarget)}
          />
        </label>
      )}
      <div>
        <strong>{row.name}</strong>{" "}
        <span class="tag">{[marks[row.state], row.pack].filter(Boolean).join(", ")}</span>
        <p class="hint">{row.summary}</p>
      </div>
      {row.state !== "banned" && (
        <Button kind="quiet" label={`Change ${row.name}`} onClick={() => setOpened({ row })}>
          Change
        </Button>
      )}
    </li>
  );
  const canBan = table.rows.some(({ fixed, state }) => !fixed && state !== "added");
  return (
    <div class="stack">
      <div>
        <p class="eyebrow">{setName}</p>
        <h1>{info.label}</h1>
        <p class="hint">
          {info.help} {canBan && "Take a tick away to ban a row."}
        </p>
      </div>
      <div class="row">
        {table.can_add && (
          <Button icon="plus" onClick={() => setOpened({})}>
            New {info.noun}
          </Button>
        )}
        <Button icon="open" onClick={() => setImporting(true)}>
          From a spreadsheet
        </Button>
        <Button kind="quiet" icon="download" onClick={() => downloadTable(rules, info)}>
          Download as CSV
        </Button>
      </div>
      {table.rows.length > 12 && (
        <div class="row">
          <SearchBox label={`Search ${info.label.toLowerCase()}`} value={search} onInput={setSearch} />
          <Check checked={onlyChanged} onChange={setOnlyChanged}>
            Only what I changed
          </Check>
        </div>
      )}
      <p class="unseen" role="status">
        {search && `${count(rows.length, "match", "matches")}.`}
      </p>
      {rows.length > 0 ? (
        <LongList class="rule-rows" label={info.label} rows={rows} keyOf={({ id }) => id} draw={draw} />
      ) : (
        <p class="empty">{table.rows.length > 0 ? "No row matches that." : "This table has no rows yet."}</p>
      )}
      {opened && (
        <RowDialog
          key={opened}
          {...opened}
          info={info}
          columns={table.columns}
          rules={rules}
          apply={apply}
          onCopy={table.can_add ? () => setOpened({ copy: opened.row }) : undefined}
          onClose={() => setOpened(undefined)}
        />
      )}
      {importing && (
        <ImportDialog
          info={info}
          columns={table.columns}
          rules={rules}
          onClose={() => setImporting(false)}
          onImport={(overview, summary) => {
            onChange(overview);
            withUndo(summary);
          }}
        />
      )}
    </div>
  );
}
