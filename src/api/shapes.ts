// What the operations of every game take and give.
import type { Arena } from "../arena/door/shapes";
import type { Swords } from "../swords/door/character";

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
}

/** The answer to `edit`: all that a screen shows of a character. */
export interface View<S extends Shapes = Shapes> {
  /** Present when `form.fields` has only these fields, or groups of them. Session fetches the others when they are read. */
  field_groups?: string[];
  /** With `field_groups`, parts such as "sheet.armour" that are null unless named there. Session fetches those too. */
  long_parts?: string[];
  character: S["file"];
  /** The file to save. JavaScript reorders some keys and rounds large numbers, so this is the true copy. */
  text: string;
  form: Form<S["sheet"]>;
  details: S["details"];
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
