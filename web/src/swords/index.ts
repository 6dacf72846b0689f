import { withEngine } from "../engine/later";
import type { Feature } from "../extensions";
import { swordsGame } from "./game";

export { Duel, ProspectLine } from "./advice/lazy";
export { shades, shapes } from "./equipment/body-shapes";
export { allowsOwnItems } from "./parts";
export { PowerLevels, RulesForm } from "./steps/campaign";
export { type Item, type Row, rowOf, tableOf } from "./tables";

export const swords: Feature = {
  games: [
    {
      id: "swords",
      name: "Song of Swords",
      blurb:
        "Share out your points among race, body, skills, wealth and a school of arms, with every sum done for you.",
      code: withEngine(swordsGame),
    },
  ],
};
