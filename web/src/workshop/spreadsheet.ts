import { downloadCsv } from "../lib/csv";
import { type Rules, spreadsheetOf, type TableInfo } from "./door";

export function downloadTable(rules: Rules, { key, label }: TableInfo): void {
  downloadCsv(label, spreadsheetOf(rules, key).result ?? []);
}
