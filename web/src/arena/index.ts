import { later } from "../engine/later";
import type { Feature } from "../extensions";

export const arena: Feature = {
  games: [
    {
      id: "arena",
      name: "The Elder Scrolls: Arena",
      blurb: "Choose a class and a homeland, then trust to the dice, and see how each roll compares.",
      code: later(async () => (await import("./game")).prepareArena()),
    },
  ],
};
