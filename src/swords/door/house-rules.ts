// Editing house rules.
import type { UnderRules } from "../../api/shapes";

/** A house-rules file. */
export interface HouseRules {
  id?: string;
  name?: string;
  edition?: string;
  power_level?: string;
  packs?: string[];
  options?: Record<string, unknown>;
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
  rules: HouseRules;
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
  /** Whether one of those leaves a rule in doubt, which makes every character illegal. */
  in_doubt: boolean;
  /** The settings that take out what is in doubt. */
  without_doubts?: object;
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

export interface RuleRow {
  id: string;
  name: string;
  summary: string;
  state: "book" | "changed" | "added" | "banned";
  pack?: string;
  fixed?: boolean;
}

export interface RuleTable {
  columns: Column[];
  rows: RuleRow[];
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

export interface OfTable extends UnderRules {
  table: string;
}
