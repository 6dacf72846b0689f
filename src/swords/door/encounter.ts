// An encounter's file, and what can be done to it. src/swords/encounter says what each means.

export interface EncounterMember {
  id: string;
  role: string;
  kept?: boolean;
  out?: boolean;
  shown?: boolean;
  /** A key of `carried_rules`. */
  rules?: string;
  /** Its file less those rules, or the text of one that is damaged. */
  character: object | string;
}

export interface NpcKind {
  role: string;
  power_level: string;
  race: string;
}

export interface EncounterLine extends NpcKind {
  id: string;
  /** How many more were asked for than the rules allow. */
  missing: number;
  members: EncounterMember[];
}

export interface Encounter {
  format: 2;
  id: string;
  name: string;
  seed: string;
  rules: { edition?: string };
  lines: EncounterLine[];
  carried_rules: Record<string, unknown>;
}

export type EncounterChange =
  | { do: "settle"; name?: string; seed?: string; rules?: object }
  | { do: "line"; line: string; count?: number; kind?: NpcKind }
  | { do: "reroll"; member?: string }
  | { do: "remove"; member: string }
  | { do: "mark"; member: string; kept?: boolean; out?: boolean; shown?: boolean }
  | { do: "save"; member: string; character: string }
  | { do: "heal" };

export interface EncounterNotes {
  /** How many more members it can hold. */
  room: number;
  /** Why a line lacks members, by its id. */
  missing: Record<string, string>;
}
