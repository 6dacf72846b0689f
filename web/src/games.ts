import { arena } from "./arena/game";
import type { Game } from "./editor/game";
import { swords } from "./swords/game";

/** In the order that the roster offers them. */
export const games: Game[] = [swords, arena];

export const gameOf = (id: string) => games.find((game) => game.id === id);
