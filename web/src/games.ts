import type { Game } from "./editor/game";

/** In the order that the roster offers them. */
export const games: Game[] = [];

export const gameOf = (id: string) => games.find((game) => game.id === id);
