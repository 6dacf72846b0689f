// The command line and the app read CSV with different libraries, so both are held to the same cases.
import assert from "node:assert/strict";
import { test } from "node:test";

import { importInApp, reader } from "../support/app-spreadsheets.mjs";
import { muster } from "../support/muster.mjs";
import { spreadsheetCases } from "../support/spreadsheet-cases.mjs";

function importOnCommandLine(input, table) {
  const { status, stdout, stderr } = muster(["import", "-", "--table", table], { input });
  const lines = stderr.trimEnd().split("\n");
  if (status !== 0) {
    assert.deepEqual([status, stdout], [2, ""]);
    return { told: lines.map((line) => line.replace(/^.*?standard input[:\d]* /, "")).join("\n") };
  }
  const notes = lines.slice(0, -1).filter((line) => !/^Row \d+ (adds|changes) /.test(line));
  return { tables: JSON.parse(stdout).tables, told: notes.join("\n") };
}

for (const [title, { file, table = "items", rows, says = /^$/ }] of Object.entries(spreadsheetCases)) {
  test(title, async () => {
    const read = importOnCommandLine(file, table);
    assert.deepEqual(read.tables, rows && { [table]: rows }, read.told);
    assert.match(read.told, says);
    assert.deepEqual(await importInApp(file, table), read);
  });
}

test("correcting a cell changes no other row", () => {
  const text = 'Name;Note;Price\n\nAwl;"two\nlines";2 cp\nSaw;"a; b";dear\n Adze ;;3 cp';
  const cells = reader.cellsIn(text, ([header]) => header?.length ?? 0);
  assert.equal(reader.withCell(text, cells, 3, 2, "1 sp"), text.replace("dear", "1 sp"));
});
