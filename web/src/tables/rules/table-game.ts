import type { ComponentType } from "preact";
import type { JsonFile, Place } from "../api";

export interface RulesProps {
  /** May be read only once, so draw the fields anew to show other rules. */
  rules: JsonFile;
  onChange: (rules: JsonFile) => void;
}

/** What a table needs to know of a game. */
export interface TableGame {
  /** What the game master settles, for choosing between the games. */
  blurb: string;
  startingRules: JsonFile;
  Fields: ComponentType<RulesProps>;
  /** The rules in words, as a label and a value each. */
  facts(rules: JsonFile): [string, string][];
  /** The keys that a character at the table starts with. */
  startingChoices(place: Place): JsonFile;
}
