// The engine's operations on house rules. It alone knows the tables, and what a cell means.
import { ask } from "../engine/engine";

/** A house-rules file. */
export interface Rules {
  id?: string;
  name?: string;
  edition?: string;
  power_level?: string;
  packs?: string[];
  tables?: Record<string, Record<string, unknown> | null | undefined>;
}

export interface TableInfo {
  key: string;
  label: string;
  /** Empty for a table without rows. */
  noun: string;
  help: string;
  changed: number;
}

export interface Overview {
  rules: Rules;
  used: {
    edition: string;
    options: Record<string, string | number>;
    power_level?: string;
    packs: string[];
    changes: string[];
  };
  offered: {
    editions: Record<string, { name: string; options: Record<string, string | number> }>;
    options: Record<string, { name: string; note: string; values?: Record<string, string> }>;
    packs: Record<string, { name: string; about: string }>;
    power_levels: Record<string, { name: string; pcp: number }>;
  };
  tables: TableInfo[];
  warnings: string[];
  /** What else the change did. */
  notes?: string[];
}

export interface Column {
  key: string;
  label: string;
  help: string;
  group: string;
  control: "line" | "lines" | "tick" | "choice";
  required: boolean;
  options: string[];
}

export interface Row {
  id: string;
  name: string;
  summary: string;
  state: "book" | "changed" | "added" | "banned";
  pack?: string;
  fixed?: boolean;
}

export interface Table {
  columns: Column[];
  rows: Row[];
  can_add: boolean;
}

export type Cells = Record<string, string>;

export interface ImportedRow {
  number: number;
  name: string;
  outcome: "added" | "changed" | "same";
  summary: string;
}

export interface RowChange {
  do?: "write" | "ban" | "restore";
  id?: string;
  copy?: string;
  cells?: Cells;
}

/** `rules` may also be a file's text, or missing for the book. */
export const overviewOf = (rules: unknown) => ask<Overview>("rules_overview", { rules });

/** `settings` is a merge patch. */
export const withSettings = (rules: Rules, settings: object) =>
  ask<Overview>("rules_settings", { rules, settings });

export const merged = (rules: Rules, other: Rules) => ask<Overview>("rules_merge", { rules, other });

export const changesSince = (before: Rules, rules: Rules) =>
  ask<string[]>("rules_diff", { before, rules }).result ?? [];

export const tableOf = (rules: Rules, table: string) => ask<Table>("rules_table", { rules, table });

export const cellsOf = (rules: Rules, table: string, id: string) =>
  ask<{ cells: Cells; book?: Cells }>("rules_row", { rules, table, id });

export const withRow = (rules: Rules, table: string, change: RowChange) =>
  ask<Overview & { row: Row | null }>("rules_put", { rules, table, ...change });

export const knownColumns = (table: string, cells: string[][]) =>
  ask<number>("rules_columns", { table, cells: JSON.stringify(cells) }).result ?? 0;

export const withSpreadsheet = (rules: Rules, table: string, cells: string[][]) =>
  ask<Overview & { rows: ImportedRow[] }>("rules_import", { rules, table, cells: JSON.stringify(cells) });

export const spreadsheetOf = (rules: Rules, table: string) =>
  ask<string[][]>("rules_export", { rules, table });
