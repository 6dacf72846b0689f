// From CSV text to cells. What the cells mean is the engine's to say. The command line's reader is held to the
// same cases.
import Papa from "papaparse/papaparse.min.js";
import { mebibyte, readText } from "../lib/files";

export interface ReadCells {
  rows: string[][];
  /** Whether reading stopped at the row after these, where a quote does not close at the end of a cell. */
  broken: boolean;
  separator: string;
}

/** The header is among so many rows at the top. */
const headerRows = 50;

export const readSpreadsheet = (file: Blob) =>
  readText(file, mebibyte, { inside: "CSV file", saving: 'In Excel, save it as "CSV UTF-8".' });

export const linesOf = (text: string) => text.split(/\r\n?|\n/);

function parse(text: string, separator: string, preview = 0): ReadCells {
  // Papa Parse takes a quote for text when a space comes before it.
  const space = separator === "\t" ? " " : "[ \t]";
  const quotedCell = new RegExp(`(^|[${separator}\\n])${space}*("[^"]*(?:""[^"]*)*)`, "g");
  const options = { delimiter: separator, newline: "\n", preview };
  const { data, errors } = Papa.parse(text.replace(quotedCell, "$1$2"), options);
  const rows = data.slice(0, errors[0]?.row);
  for (const row of rows) while (row.at(-1) === "") row.pop();
  return { rows, broken: errors.length > 0, separator };
}

/** By the separator under which the first rows have the greatest `likeness` to the table. */
export function cellsIn(text: string, likeness: (rows: string[][]) => number): ReadCells {
  const lines = `${linesOf(text).join("\n")}\n`;
  const scored = [",", ";", "\t", "|"].map((separator) => ({
    separator,
    score: likeness(parse(lines, separator, headerRows).rows),
  }));
  return parse(lines, scored.reduce((best, next) => (next.score > best.score ? next : best)).separator);
}

/** The line of the text, counted from 0, on which a row starts. A cell may hold line breaks. */
export const lineOfRow = ({ rows }: ReadCells, row: number) =>
  rows.slice(0, row).reduce((line, cells) => line + cells.join("").split("\n").length, 0);

/** The text with one cell changed, and every other row as it was typed. */
export function withCell(text: string, cells: ReadCells, row: number, column: number, value: string): string {
  const before = cells.rows[row] ?? [];
  const length = Math.max(before.length, column + 1);
  const changed = Array.from({ length }, (_, at) => (at === column ? value : (before[at] ?? "")));
  const written = Papa.unparse([changed], { delimiter: cells.separator });
  const lines = linesOf(text);
  return [...lines.slice(0, lineOfRow(cells, row)), written, ...lines.slice(lineOfRow(cells, row + 1))].join(
    "\n",
  );
}
