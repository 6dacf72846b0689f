// Characters from and for other programs: the builder's saves, Roll20 and spreadsheets.
import { ask } from "../engine/engine";
import type { Reply, View } from "../engine/types";
import { downloadCsv } from "../lib/csv";
import { download, fileName } from "../lib/files";
import { Button } from "../ui/button";
import { showDialog } from "../ui/dialog";
import { toast } from "../ui/toast";

export function importSave(text: string): Reply<{ view: View; notes: string[] }> {
  const { result, error } = ask("import", { text });
  if (error) return { error };
  const notes = [
    "A save does not hold everything that Muster needs, so it worked out the rest.",
    ...result.inferred,
    ...result.left_out.map((note) => `Left out: ${note}`),
  ];
  if (!result.form.valid) notes.push("This is not a legal starting character. The editor says why.");
  return { result: { view: result, notes } };
}

export function downloadSpreadsheet(name: string, characters: { name: string; text: string }[]): void {
  const rows: string[][] = [];
  for (const character of characters) {
    const { result, error } = ask("export", { character: character.text, to: "csv" });
    if (error) toast(`${character.name || "A character"} is left out: ${error.message}`);
    else rows.push(...(rows.length > 0 ? [] : [result.header]), result.cells);
  }
  if (rows.length > 0) downloadCsv(name, rows);
}

export function offerForRoll20({ text, form }: View): void {
  const save = (to: "roll20" | "roll20-script" | "roll20-vttes", extension: string, type?: string) => () => {
    const { result, error } = ask("export", { character: text, to });
    if (error) toast(error.message);
    else download(fileName(form.name, extension), result, type);
  };
  showDialog(
    "Export for Roll20",
    <>
      <p>
        With any account: install the free VTT Enhancement Suite in your browser, and import this file in your
        game's journal.
      </p>
      <div class="row">
        <Button kind="primary" icon="download" onClick={save("roll20-vttes", "vttes.json")}>
          Download the character
        </Button>
      </div>
      <p>
        With a Pro account: the creator of your game pastes the script into a new Mod script, saves it, and
        deletes it once the character is in the journal.
      </p>
      <div class="row">
        <Button icon="download" onClick={save("roll20-script", "roll20.js", "text/javascript")}>
          Download the script
        </Button>
        <Button onClick={save("roll20", "roll20.json")}>Download the fields as JSON</Button>
      </div>
      <p class="hint">Both fill in Roll20's Song of Swords sheet. Neither has been tried in a live game.</p>
    </>,
  );
}
