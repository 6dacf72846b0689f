// Imports a file's bytes as the app does, with its own reader and the WebAssembly engine.
import { join } from "node:path";

import { build } from "esbuild";

import { startWasm } from "./doors.mjs";
import { root } from "./muster.mjs";

const { outputFiles } = await build({
  entryPoints: [join(root, "web/src/workshop/read-cells.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
export const reader = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const engine = startWasm();

/** Gives the `tables` of the house rules, if it is read, and what the user is `told`. */
export async function importInApp(bytes, table) {
  const ask = (op, rows, more) => JSON.parse(engine({ op, table, cells: JSON.stringify(rows), ...more }));
  let text;
  try {
    text = await reader.readSpreadsheet(new Blob([bytes]));
  } catch ({ message }) {
    return { told: message };
  }
  const { rows, broken } = reader.cellsIn(text, (first) => ask("rules_columns", first).result ?? 0);
  const { result, error } = ask("rules_import", rows, { broken });
  return error ? { told: error.message } : { tables: result.rules.tables, told: result.notes.join("\n") };
}
