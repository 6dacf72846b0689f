// The problems of a spreadsheet, each with its cell at hand to be put right.
import { capitalised } from "../lib/words";
import { lineOfRow, linesOf, type ReadCells, withCell } from "./read-cells";

interface Props {
  problems: { path: string; message: string }[];
  text: string;
  /** Missing where the text was not read at all. */
  cells?: ReadCells | undefined;
  onChange: (text: string) => void;
}

/** So many of a row's first cells say which row it is. */
const cellsShown = 3;

/** The engine's path of a problem is like "row 4, column C (Price)". Both are counted from 0 here. */
function placeOf(path: string): { row: number; column: number | undefined } | undefined {
  const [, row, letters] = /^row (\d+)(?:, column ([A-Z]+))?/.exec(path) ?? [];
  if (!row) return undefined;
  const column = Array.from(letters ?? "").reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row) - 1, column: letters ? column - 1 : undefined };
}

/** The cell, or the whole line where the fault is not one cell's. */
function Correction({ path, text, cells, onChange }: Omit<Props, "problems"> & { path: string }) {
  const place = placeOf(path);
  if (!place || !cells) return null;
  const { row, column } = place;
  const lines = linesOf(text);
  const line = lineOfRow(cells, row);
  const shown = cells.rows[row]?.filter((cell) => cell.trim()).slice(0, cellsShown) ?? [];
  const correct = (value: string) =>
    onChange(
      column === undefined
        ? lines.map((typed, at) => (at === line ? value : typed)).join("\n")
        : withCell(text, cells, row, column, value),
    );
  return (
    <label class="field">
      {shown.length > 0 && <span class="hint">In: {shown.join(" · ")}</span>}
      <input
        aria-label={`Correct ${path}`}
        spellcheck={false}
        defaultValue={(column === undefined ? lines[line] : cells.rows[row]?.[column]) ?? ""}
        onChange={({ currentTarget }) => correct(currentTarget.value)}
      />
    </label>
  );
}

export const BadCells = ({ problems, ...sheet }: Props) => (
  <ul class="plain-list bad-cells" aria-label="Problems">
    {problems.map(({ path, message }) => (
      <li key={`${path}${message}`}>
        <p>{capitalised(path ? `${path}: ${message}` : message)}</p>
        <Correction path={path} {...sheet} />
      </li>
    ))}
  </ul>
);
