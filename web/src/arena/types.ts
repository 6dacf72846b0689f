// What the engine says of an Arena character. docs/door.md describes the operations.
import type { Session } from "../store/session";

export interface Chance {
  probability: number;
  text: string;
}

export interface Attribute {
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

export interface Standing {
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
  attributes: Attribute[];
  /** Null where a roll was typed in without it. */
  health: { shown: number | null; final: number | null };
  /** How many the player has seen. */
  rolls: number;
  origin: string;
  /** Those that were typed in and then left, the latest first. */
  typed_rolls: { recorded: TypedRoll; total: number }[];
  /** A character from a save has none. */
  standing?: Standing;
}

export interface Sheet {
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
    recorded?: TypedRoll;
  };
  sheet: Sheet;
  details: (Rolled | { rolled: false }) & { playing: { objection?: string; untried: string } };
}

export interface StepProps {
  session: Session<Arena>;
}

export interface Class {
  name: string;
  kind: string;
  health_die: number;
  weapons: string[];
  armour: string[];
  shields: string[];
  abilities: string;
}

export interface Race {
  name: string;
  province: string;
  trait: string;
  male: Record<string, number>;
  female: Record<string, number>;
}

export interface Tables {
  classes: Record<string, Class>;
  races: Record<string, Race>;
  genders: Record<string, { name: string }>;
  attributes: Record<string, { name: string }>;
  dice: Record<string, { name: string; note: string }>;
}
