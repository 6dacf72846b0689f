// A fight. src/swords/encounter says what each means.
import type { FileArgument } from "../../api/shapes";
import type { BlowAim, BlowOdds } from "./advice";
import type { BodySide } from "./character";
import type { Harm, Spot } from "./play";

export interface Ally {
  key: string;
  player: string;
  character: FileArgument;
}

export interface OfFight {
  encounter: string;
  party: Ally[];
  /** The campaign's, for the party. */
  rules?: FileArgument;
  at_table?: boolean;
}

export interface Choice {
  id: string;
  name: string;
}

export interface FightRow {
  key: string;
  name: string;
  about: string;
  foe: boolean;
  out: boolean;
  shown: boolean;
  dice: number;
  pool: number;
  pain: number | "total";
  bleed: number;
  stun: string;
  /** A name, and the key of whom to propose as a target. Each is blank for nobody. */
  faces: string;
  target: string;
  wounds: Choice[];
}

export interface FightView {
  round: number;
  /** Blank once all have had their turn. */
  next: string;
  rows: FightRow[];
  /** The latest first. */
  log: { id: string; text: string }[];
  unreadable: string[];
}

/** As typed, for the engine to read or refuse. */
export type TypedHarm = Record<keyof Harm, number | string | null>;

export type TypedWound = Spot & Partial<TypedHarm> & { type: string; level: number };

export interface AskedBlow extends BlowAim {
  attacker: string;
  target: string;
  distance?: string;
  seed?: string;
  /** What real dice showed. */
  successes?: number;
  defence_successes?: number;
  die?: number;
  side?: BodySide;
  harm?: TypedHarm;
}

export interface PendingWound {
  text: string;
  /** Its id in a `Book`, and its row there once it has figures. */
  book: string;
  row?: Harm & { name: string };
  proposed?: Harm & { from_rules: boolean };
}

export interface ProposedBlow {
  odds: BlowOdds;
  weapon: string;
  defence: string;
  reach_cost: number;
  distance: string;
  distances: string[];
  weapons: Choice[];
  zones: Choice[];
  defences: Choice[];
  /** Where each face of the zone's die lands. */
  faces: string[];
  struck?: {
    rolled: number[];
    defence_rolled: number[];
    successes: number;
    defence_successes: number;
    level: number;
    sum: string;
    hit?: { die: number; place: string; side?: BodySide };
  };
  wound?: PendingWound;
}

export interface Spoils {
  things: { key: string; name: string; count: number; price: string }[];
  /** Blank for none. */
  purse: string;
}

export type FightDeed =
  | ({ do: "blow" } & AskedBlow)
  | { do: "round" | "end" }
  | { do: "dice"; target: string; dice: number }
  | { do: "wound"; target: string; wound: TypedWound }
  | { do: "heal"; target: string; heals: string }
  | {
      do: "share";
      things: { spoil: string; to: string; count: number }[];
      purse_to: string[];
      arc: number | string;
      rest: boolean;
      date: string;
    }
  | { do: "take_back"; event: string };
