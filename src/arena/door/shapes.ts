// What the engine says of Arena.

export interface Chance {
  probability: number;
  text: string;
}

export interface ArenaAttribute {
  id: string;
  name: string;
  base: number;
  /** The base and the dice, before bonus points. */
  rolled: number;
  bonus: number;
  value: number;
  effect: string;
  suits_class: boolean;
}

export interface RollStanding {
  total: number;
  beats: Chance;
  text: string;
  better_text: string;
}

export interface TypedRoll {
  attributes: Record<string, number>;
  bonus_points: number;
}

export interface Rolled {
  rolled: true;
  may_search: boolean;
  attributes: ArenaAttribute[];
  /** Null where a roll was typed in without it. */
  health: { shown: number | null; final: number | null };
  /** How many the player has seen. */
  rolls: number;
  origin: string;
  /** Those that were typed in and then left, the latest first. */
  typed_rolls: { recorded: TypedRoll; total: number }[];
  /** A character from a save has none. */
  standing?: RollStanding;
}

export interface ArenaSheet {
  class: string | null;
  race: string | null;
  gender: string;
  portrait: number;
  dice: string;
  state: number;
  rerolls: number;
  province?: string;
  home_city?: { name: string };
  spell_points?: number;
  fatigue?: number;
  gold?: number | null;
  level: number;
  recorded?: "screen" | "save";
}

export interface Arena {
  file: {
    name: string;
    notes?: string;
    bonus: Record<string, unknown>;
    dice?: string;
    /** Typed in, or read from a save. */
    recorded?: { attributes: Record<string, number> };
  };
  sheet: ArenaSheet;
  details: (Rolled | { rolled: false }) & { playing: { objection?: string; untried: string } };
}

export interface ArenaClass {
  name: string;
  kind: string;
  health_die: number;
  weapons: string[];
  armour: string[];
  shields: string[];
  abilities: string;
}

export interface ArenaRace {
  name: string;
  province: string;
  trait: string;
  male: Record<string, number>;
  female: Record<string, number>;
}

export interface ArenaTables {
  classes: Record<string, ArenaClass>;
  races: Record<string, ArenaRace>;
  genders: Record<string, { name: string }>;
  attributes: Record<string, { name: string }>;
  dice: Record<string, { name: string; note: string }>;
}

export interface OfRoller {
  race: string | null;
  gender: string;
  /** Without it the odds are for the documented dice, and `by_dice` has them for both. */
  dice?: string;
}

export interface Totals {
  probabilities: Record<string, number>;
  mean: number;
}

export interface Question {
  text: string;
  answers: { text: string; kind: string }[];
}

/** A range of one of the game's files. */
export interface Need {
  name: string;
  offset: number;
  length: number;
}

export interface OfFolder {
  /** What was needed so far. One without a `size` says that there is no such file. */
  parts: (Need & { size?: number; base64?: string })[];
}

/** An operation that reads the game's folder asks for parts of it until it can answer. */
export type OrNeeds<T> = T | { needs: Need[] };

export interface Install {
  /** PNG data URLs by `${race} ${gender}`, and then by face. */
  portraits: Record<string, string[]>;
  /** As `arena_quiz` takes it. */
  quiz?: unknown;
  /** As `arena_name` takes them. */
  fragments?: unknown;
  /** What could not be read, or differs from Muster's tables. */
  notes: string[];
}

export interface Slot {
  number: number;
  empty: boolean;
  /** Whose new game it holds, where it can be copied. */
  character?: string;
  /** Why it cannot. */
  objection?: string;
}

export interface NewSlot {
  extension: string;
  /** Each is a copy of the folder's file `source`, unless it has bytes of its own. */
  files: { source: string; base64?: string }[];
  directions: string[];
  notes: string[];
}

/** Each part is there once the character has what it needs: a class, and then a roll. */
export interface Counsel {
  basis?: string;
  /** The best first. */
  origins?: { race: string; gender: string; place: number; text: string }[];
  card?: { pick: string; stop: string; rerolls: string; spend: string };
  roll?: { keep: boolean; better: number; text: string };
  ahead?: {
    lowest: number;
    highest: number;
    level: number;
    figures: { label: string; value: string; note: string }[];
  };
}
