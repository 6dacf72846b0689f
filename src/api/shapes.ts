// What the operations of every game take and give.
import type { Arena } from "../arena/door/shapes";
import type { Swords, SwordsListings } from "../swords/door/character";

/** A character or house-rules file: its JSON, or its text. */
export type FileArgument = unknown;

export interface UnderRules {
  /** They replace a character's own. */
  rules?: FileArgument;
}

export interface OfCharacter extends UnderRules {
  character: FileArgument;
}

export interface Edit {
  field: string;
  value: unknown;
  action?: "set" | "append" | "remove";
}

export interface Budget {
  total: number;
  spent: number;
  left: number;
  /** For money. */
  total_text?: string;
  left_text?: string;
}

export interface Issue {
  section: string;
  code: string;
  message: string;
  field?: string;
  left?: number;
}

export interface NumberField {
  value: number;
  min: number;
  max: number;
  reason?: string;
  min_reason?: string;
  earnable?: boolean;
}

export interface Option {
  enabled: boolean;
  reason?: string;
}

export interface ChoiceField {
  /** A list where the field has `slots`. */
  value: string | string[] | null;
  options: Record<string, Option>;
  slots?: number;
  reason?: string;
}

export interface Report {
  valid: boolean;
  /** Legal, with nothing left to do. */
  finished: boolean;
  game: string;
  name: string;
  rules: unknown;
  budgets: Record<string, Budget>;
  errors: Issue[];
  warnings: Issue[];
  /** What is only undone. Some of it is among the errors and warnings too. */
  to_do: Issue[];
}

export interface Form<Sheet = unknown> extends Report {
  fields: Record<string, NumberField | ChoiceField>;
  sheet: Sheet;
}

/** What a game's files, sheets and details look like. */
export interface Shapes {
  file: unknown;
  sheet: unknown;
  details: unknown;
  /** The rules that a report was made under. */
  rules?: unknown;
  /** Long lists, by name, which come only when they are asked for. */
  listings?: object;
}

/** The answer to `edit`: all that a screen shows of a character. */
export interface View<S extends Shapes = Shapes> {
  character: S["file"];
  /** The file to save. JavaScript reorders some keys and rounds large numbers, so this is the true copy. */
  text: string;
  form: Report & { sheet: S["sheet"]; rules: S["rules"] };
  details: S["details"];
}

/** A character that `hold` has left with the engine. Any operation on a character takes this in its place. */
export interface OfHandle {
  handle: number;
}

export interface WantedParts {
  /** Names such as "inventory.dagger", or whole groups such as "inventory". */
  fields?: string[];
  listings?: string[];
}

export interface Parts {
  fields: Form["fields"];
  listings: Partial<SwordsListings> & Record<string, unknown>;
}

/** What the engine has told of a held character. */
export interface HeldView extends Omit<View, "text">, Parts {
  /** The text, or the pieces of each member of the file, which go between its braces and commas. */
  text: string | Record<string, string[]>;
}

/**
 * How a value has changed. `[value]` replaces it. An object has the changes of some members or elements. Where
 * those are not the same ones as before, it comes with all the keys, or with the length.
 */
export type Changes = [unknown] | ChangedMembers | [ChangedMembers, string[] | number];

export interface ChangedMembers {
  [key: string]: Changes;
}

export interface Failure {
  kind: "unreadable" | "too_large" | "refused" | "crashed";
  message: string;
  /** In a player's words, with no path. Only the engine's own failures have it. */
  plain: string;
  problems: { path: string; message: string; plain?: string }[];
}

/** A character of one of the games. */
export type AnyView = View<Swords> | View<Arena>;

export interface Difference {
  id: string;
  group: string;
  label: string;
  /** It follows from the choices, and is not one of them. */
  effect: boolean;
  changed: boolean;
  before: string;
  after: string;
  /** The change as a sentence. */
  text: string;
  by?: number;
}

export interface Proposal {
  /** The whole file. */
  text: string;
  /** The changed choices, in sentences. */
  changes: string[];
  differences: Difference[];
  /** What a repair gives up. */
  points: number;
  /** The role that it suits. */
  role: string;
  /** What was guessed, and what is left for the player to answer. */
  notes: string[];
}
