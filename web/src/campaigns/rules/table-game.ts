import type { ComponentType } from "preact";
import type { Session } from "../../store/session";
import type { JsonFile } from "../api";

export interface RulesProps {
  /** May be read only once, so draw the fields anew to show other rules. */
  rules: JsonFile;
  onChange: (rules: JsonFile) => void;
}

export interface OwnItem {
  name: string;
  summary: string;
  adopted: boolean;
  /** The table's rules with this item in them. Throws the reason why they cannot have it. */
  adopt(): JsonFile;
}

/** A character on the game master's screen. */
export interface GameScreen {
  vitals(session: Session): { label: string; value: string | number; alarming: boolean }[];
  Details: ComponentType<{ session: Session }>;
  /** Says once how the details are read. */
  legend: string;
}

/** What a table needs to know of a game. */
export interface TableGame {
  /** What the game master settles, for choosing between the games. */
  blurb: string;
  startingRules: JsonFile;
  Fields: ComponentType<RulesProps>;
  /** The rules in words, as a label and a value each. */
  facts(rules: JsonFile): [string, string][];
  /** What has changed since `before`, or without it what `facts` leaves unsaid, a sentence each. */
  ruleChanges(before: JsonFile | undefined, rules: JsonFile): string[];
  /** The rules without the figures from the book that were filled in since `before`, which are no news to a player. */
  withoutFilledIn?(before: JsonFile, rules: JsonFile): JsonFile;
  /** In a game where players can enter items of their own. */
  ownItems?(character: JsonFile, rules: JsonFile): OwnItem[];
  /** Whether the table deals the dice, so that no character can be brought from elsewhere. */
  dealsDice?: boolean;
  /** In a game that is played here, which then has awards too. */
  screen?: GameScreen;
}
