import type { View } from "../engine/types";
import { type Feature, loadGames } from "../extensions";
import { navigate } from "../lib/router";
import { characters, characterShown } from "../store/characters";
import { lazyPage } from "../ui/lazy";
import type { MenuItem } from "../ui/menu";

function compareActions(view: View): MenuItem[] {
  if (characters.all().filter(({ about }) => about.card.game === view.form.game).length < 2) return [];
  const run = () => navigate(`#/compare/${characterShown(view)?.id ?? ""}`);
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
