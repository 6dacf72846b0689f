import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../lib/router";
import type { Game } from "./game";

/** Alt+PageDown and Alt+PageUp turn to the next and the previous step. Unlike digits or arrows, they type and select nothing. */
export function useStepKeys(game: Game, base: string, current: string): void {
  useLayoutEffect(() => {
    const ids = [...game.steps.map(({ id }) => id), "sheet"];
    const onKeyDown = (event: KeyboardEvent) => {
      if (!event.altKey || event.ctrlKey || event.metaKey) return;
      const by = { PageUp: -1, PageDown: 1 }[event.key];
      const wanted = by && ids[ids.indexOf(current) + by];
      if (!wanted || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      navigate(`${base}/${wanted}`);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [game, base, current]);
}
