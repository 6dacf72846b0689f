import { later } from "../engine/later";
import type { View } from "../engine/types";
import { type Feature, loadGames } from "../extensions";
import { characters } from "../store/characters";
import { Button } from "../ui/button";
import { withLoaded } from "../ui/lazy";
import type { MenuItem } from "../ui/menu";

const code = later(async () => (await Promise.all([import("./exchange"), loadGames()]))[0]);

const saveSpreadsheet = (name: string, files: { name: string; text: string }[]) =>
  withLoaded(code, ({ downloadSpreadsheet }) => downloadSpreadsheet(name, files));

function exportActions(view: View): MenuItem[] {
  const { name, game } = view.form;
  const items: MenuItem[] = [
    {
      label: "Export as CSV",
      icon: "download",
      run: () => saveSpreadsheet(name, [{ name, text: view.text }]),
    },
  ];
  if (game === "swords")
    items.push({
      label: "Export for Roll20",
      icon: "download",
      run: () => withLoaded(code, ({ offerForRoll20 }) => offerForRoll20(view)),
    });
  return items;
}

function AllAsCsv() {
  const entries = characters.all().map(({ text, about }) => ({ text, name: about.card.name }));
  const byName = () => [...entries].sort((a, b) => a.name.localeCompare(b.name));
  if (entries.length === 0) return null;
  return (
    <>
      <p>A spreadsheet has a row for each character. Each one's own menu also exports it for Roll20.</p>
      <p>
        <Button icon="download" onClick={() => saveSpreadsheet("characters", byName())}>
          Export all as CSV
        </Button>
      </p>
    </>
  );
}

export const exchange: Feature = {
  waysOut: [AllAsCsv],
  characterActions: [exportActions],
  importers: [async (text) => (/^\s*cy\d+:/.test(text) ? (await code.load()).importSave(text) : undefined)],
};
