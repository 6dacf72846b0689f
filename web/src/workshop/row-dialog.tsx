import { useEffect, useMemo, useState } from "preact/hooks";
import type { Failure } from "../engine/types";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { CellField } from "./cell-field";
import {
  type Cells,
  cellsOf,
  type Column,
  type Row,
  type RowChange,
  type Rules,
  type TableInfo,
  withRow,
} from "./door";
import { useTypedCells } from "./typed-cells";

/** The row to change, the row to copy, or neither for a new one. */
export interface Opened {
  row?: Row;
  copy?: Row;
}

interface Props extends Opened {
  info: TableInfo;
  columns: Column[];
  rules: Rules;
  /** Gives why the change was not made. */
  apply: (change: RowChange) => Failure | undefined;
  onCopy?: () => void;
  onClose: () => void;
}

/** A pause in typing, in milliseconds, after which a half-typed cell is judged. */
const pause = 350;

/** The groups of an item's columns that its kind needs. */
const groupsOfKind: Record<string, string[] | undefined> = {
  melee: ["Weapon"],
  missile: ["Weapon", "Missile"],
  ammunition: ["Missile"],
  armour: ["Armour"],
  shield: ["Shield"],
};

/** The rules with only one row of a long catalogue, which is all that judging that row takes. */
function slimmed(rules: Rules, table: string, id = ""): Rules {
  if (table !== "items") return rules;
  const { items, ...others } = rules.tables ?? {};
  const row = items?.[id];
  return {
    ...rules,
    tables: { ...others, roles: undefined, needs: undefined, items: row ? { [id]: row } : undefined },
  };
}

export function RowDialog({ info, columns, rules, row, copy, apply, onCopy, onClose }: Props) {
  const source = (row ?? copy)?.id;
  const slim = useMemo(() => slimmed(rules, info.key, source), [rules]);
  const stored = useMemo(() => (source ? cellsOf(slim, info.key, source).result : undefined), [slim]);
  const [typed, setTyped] = useTypedCells(
    `row.${info.key}.${row?.id ?? `new.${copy?.id ?? ""}`}`,
    stored?.cells,
  );
  const cells: Cells = { ...stored?.cells, ...(copy && { name: `${copy.name} (copy)` }), ...typed };
  const [problems, setProblems] = useState<Failure["problems"]>([]);
  const [tried, setTried] = useState(false);

  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => {
      const unnamed = !tried && columns[0]?.required && "name" === columns[0].key && !cells.name;
      const change = {
        id: row?.id,
        copy: copy?.id,
        cells: unnamed ? { ...cells, name: "Not named yet" } : cells,
      };
      const found = withRow(slim, info.key, change).error?.problems ?? [];
      // What is only not filled in yet is no mistake until the row is handed in.
      setProblems(found.filter(({ path }) => tried || !path || path in typed));
    }, pause);
    return () => clearTimeout(timer);
  }, [typed, tried]);

  const run = (change: RowChange) => {
    const failure = apply(change);
    setProblems(failure?.problems ?? []);
    if (failure) return;
    setTyped(undefined);
    onClose();
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    run({ id: row?.id, copy: copy?.id, cells });
  };

  const problemAt = (key: string) => problems.find(({ path }) => path === key)?.message;
  const fields = (group: string) => (
    <div class="cells">
      {columns
        .filter((column) => column.group === group)
        .map((column) => (
          <CellField
            key={column.key}
            column={column}
            value={cells[column.key] ?? ""}
            book={row && stored?.book?.[column.key]}
            problem={problemAt(column.key)}
            onInput={(text) => setTyped({ ...typed, [column.key]: text })}
          />
        ))}
    </div>
  );
  const isOpen = (group: string) =>
    !!groupsOfKind[cells.kind ?? ""]?.includes(group) ||
    columns.some(
      ({ key, group: its }) => its === group && (!!cells[key] || !!problemAt(key) || key in (typed ?? {})),
    );
  const elsewhere = problems.filter(({ path }) => !columns.some(({ key }) => key === path));
  return (
    <Dialog title={row?.name ?? `New ${info.noun}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {fields("")}
        {[...new Set(columns.map(({ group }) => group))].filter(Boolean).map((group) => (
          <details key={group} open={isOpen(group)}>
            <summary>{group}</summary>
            {fields(group)}
          </details>
        ))}
        <div class="row dialog-actions">
          <div role="alert">
            {(elsewhere.length > 0 || (tried && problems.length > 0)) && (
              <Notice tone="error">
                {elsewhere.length < problems.length && <p>Mend what is marked above.</p>}
                {elsewhere.map(({ plain }) => (
                  <p>{plain}</p>
                ))}
              </Notice>
            )}
          </div>
          <Button submit kind="primary">
            {row ? "Done" : `Add the ${info.noun}`}
          </Button>
          {typed && (
            <Button
              kind="quiet"
              onClick={() => {
                setTyped(undefined);
                onClose();
              }}
            >
              Cancel
            </Button>
          )}
          {row && onCopy && !typed && (
            <Button kind="quiet" icon="copy" onClick={onCopy}>
              Copy
            </Button>
          )}
          {row?.state === "changed" && (
            <Button kind="quiet" icon="undo" onClick={() => run({ do: "restore", id: row.id })}>
              Back to the {row.pack ? "pack" : "book"}
            </Button>
          )}
          {row?.state === "added" && (
            <Button kind="quiet" icon="trash" onClick={() => run({ do: "ban", id: row.id })}>
              Delete
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
