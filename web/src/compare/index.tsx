import type { View } from "../engine/types";
import { type Feature, loadGames } from "../extensions";
import { navigate } from "../lib/router";
import { roster } from "../store/roster";
import { lazyPage } from "../ui/lazy";
import type { MenuItem } from "../ui/menu";

function compareActions(view: View): MenuItem[] {
  const ofGame = [...roster.entries.values()].filter(({ game }) => game === view.form.game);
  if (ofGame.length < 2) return [];
  const run = () => {
    // The latest edit may not be stored yet, and then this character is the one that was saved last.
    const now = [...roster.entries.values()].filter(({ game }) => game === view.form.game);
    const own = now.find(({ text }) => text === view.text) ?? now.sort((a, b) => b.updated - a.updated)[0];
    navigate(`#/compare/${own?.id ?? ""}`);
  };
  return [{ label: "Compare with another", icon: "list", run }];
}

export const compare: Feature = {
  pages: [
    {
      id: "compare",
      Page: lazyPage(async () => (await Promise.all([import("./compare-page"), loadGames()]))[0].ComparePage),
    },
  ],
  characterActions: [compareActions],
};
