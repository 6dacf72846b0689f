// The server's routes for tables, as apps/server/openapi.json describes them.
import type { Report } from "../engine/types";
import type { SharedRoll } from "../store/campaign";
import type { Difference } from "../ui/differences";
import type { ShownFight } from "../ui/shared-rolls";

/** A character file or a house-rules file. */
export type JsonFile = Record<string, unknown>;

export interface Table {
  id: string;
  name: string;
  game: string;
  rules: JsonFile;
  /** Keys for a character file that lacks them. */
  defaults?: JsonFile;
  version: number;
}

export interface Award {
  number: number;
  id: string;
  text: string;
  entry: JsonFile;
  withdrawn: boolean;
  arrived: boolean;
}

/** The writes that a version descends from: for each device, the count of its latest. */
export type Lineage = Record<string, number>;

export interface Seat {
  number: number;
  player: string;
  version: number;
  revision: number;
  status: "building" | "waiting" | "approved" | "returned";
  note: string;
  state?: number;
  /** The game master's copy. */
  character?: JsonFile;
  /** For the player: their own file, where that is another. */
  draft?: JsonFile;
  lineage?: Lineage;
  unhanded?: boolean;
  pending?: { text: string; price?: string; rules_price?: string }[];
  arc?: { awarded: number; noted: number };
  in_touch?: boolean;
  last_heard?: number;
  report?: Report;
  summary?: { subtitle: string; groups: { title: string; figures: { label: string; value: string }[] }[] };
  since?: { status: "approved" | "returned"; changes: Difference[]; omitted?: number; unreadable?: boolean };
  rule_changes?: Difference[];
  awards?: Award[];
}

/** What everyone at a table sees. */
interface Shown {
  fight?: ShownFight;
  /** The latest first. */
  rolls?: SharedRoll[];
}

export interface ListedEncounter {
  number: number;
  id: string;
  lineage: Lineage;
  gone: boolean;
}

export interface Place extends Shown {
  table: Table;
  seat: Seat;
  addresses?: string[];
}

export interface Party extends Shown {
  table: Table;
  join_token: string;
  addresses: string[];
  seats_dealt: number;
  run: string;
  seats: Seat[];
  encounters?: ListedEncounter[];
}
