import Papa from "papaparse/papaparse.min.js";
import { download, fileName } from "./files";

/** Saves rows as a CSV file. A cell with a semicolon is quoted too, since that is the separator in many countries. */
export function downloadCsv(name: string, rows: string[][]): void {
  const text = Papa.unparse(rows, { quotes: (cell) => cell.includes(";") });
  // Without the byte-order mark, Excel reads a file in the system's old code page.
  download(fileName(name, "csv"), `\ufeff${text}\r\n`, "text/csv");
}
