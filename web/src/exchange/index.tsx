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

function ExchangePanel() {
  const entries = characters.all().map(({ text, about }) => ({ text, name: about.card.name }));
  const byName = () => [...entries].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="stack" aria-labelledby="exchange">
      <div class="row ruled">
        <h2 id="exchange" class="grow">
          Other programs
        </h2>
        <div class="row">
          <Button
            kind="quiet"
            icon="open"
            onClick={() => withLoaded(code, ({ offerPasting }) => offerPasting())}
          >
            Paste a save
          </Button>
          {entries.length > 0 && (
            <Button kind="quiet" icon="download" onClick={() => saveSpreadsheet("characters", byName())}>
              Export all as CSV
            </Button>
          )}
        </div>
      </div>
      <p class="hint">
        Muster reads the saves of the Song of Swords builder by Glidias. Each character's menu exports it for
        Roll20 or a spreadsheet.
      </p>
    </section>
  );
}

export const exchange: Feature = {
  homePanels: [ExchangePanel],
  characterActions: [exportActions],
  importers: [async (text) => (/^\s*cy\d+:/.test(text) ? (await code.load()).importSave(text) : undefined)],
};
