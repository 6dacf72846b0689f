// Between CSV text and cells. What the cells mean is the engine's to say.
import Papa from "papaparse/papaparse.min.js";
import { downloadCsv } from "../lib/csv";
import { knownColumns, type Rules, spreadsheetOf, type TableInfo } from "./door";

/** The header is among so many rows at the top. */
const headerRows = 50;

/** With whichever separator gives a header that names the most columns. */
export function cellsIn(text: string, table: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n");
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse(lines, { delimiter, newline: "\n", preview }).data;
  const scored = [",", ";", "\t", "|"].map((delimiter) => ({
    delimiter,
    known: knownColumns(table, parse(delimiter, headerRows)),
  }));
  return parse(scored.reduce((best, next) => (next.known > best.known ? next : best)).delimiter);
}

export function downloadTable(rules: Rules, { key, label }: TableInfo): void {
  downloadCsv(label, spreadsheetOf(rules, key).result ?? []);
}
