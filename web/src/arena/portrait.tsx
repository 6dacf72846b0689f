import { ask } from "../engine/engine";
import { gameFolder } from "./folder/game-folder";
import { sure } from "./tables";

export interface Likeness {
  race: string;
  gender: string;
  portrait: number;
}

const drawings = new Map<string, string>();

function drawingOf({ race, gender, portrait }: Likeness): string {
  const key = `${race} ${gender} ${portrait}`;
  let url = drawings.get(key);
  if (!url) {
    const svg = sure(ask("arena_portrait", { race, gender, face: portrait }));
    url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    drawings.set(key, url);
  }
  return url;
}

/** The game's own portrait where its folder has one, and otherwise our drawing. Its control gives it a name. */
export function Portrait(likeness: Likeness) {
  const original = gameFolder.portrait(likeness);
  return (
    <img
      class={original ? "portrait original" : "portrait"}
      src={original ?? drawingOf(likeness)}
      alt=""
      width={180}
      height={216}
    />
  );
}
