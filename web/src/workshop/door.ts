// The engine's operations on house rules. It alone knows the tables, and what a cell means.
import { ask } from "../engine/engine";
import type { HouseRules as Rules, RowChange } from "../engine/types";

export type {
  Cells,
  Column,
  HouseRules as Rules,
  ImportedRow,
  Overview,
  RowChange,
  RuleRow as Row,
  RuleTable as Table,
  TableInfo,
} from "../engine/types";

/** `rules` may also be a file's text, or missing for the book. */
export const overviewOf = (rules: unknown) => ask("rules_overview", { rules });

/** `settings` is a merge patch. */
export const withSettings = (rules: Rules, settings: object) => ask("rules_settings", { rules, settings });

export const merged = (rules: Rules, other: Rules) => ask("rules_merge", { rules, other });

export const changesSince = (before: Rules, rules: Rules) =>
  ask("diff", { kind: "rules", before, after: rules }).result ?? [];

export const tableOf = (rules: Rules, table: string) => ask("rules_table", { rules, table });

export const cellsOf = (rules: Rules, table: string, id: string) => ask("rules_row", { rules, table, id });

export const withRow = (rules: Rules, table: string, change: RowChange) =>
  ask("rules_put", { rules, table, ...change });

export const spreadsheetOf = (rules: Rules, table: string) => ask("rules_export", { rules, table });
